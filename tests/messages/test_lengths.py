import pytest

from sudoku_gui.messages.lengths import forecast_text, rate_text, rough_number, rough_time

NUMBERS = [6, 2781.2, 999_999, 691_752_849, 6.93e14, 6.67e21]


def test_numbers_are_rounded_as_people_say_them():
    assert list(map(rough_number, NUMBERS)) == [
        *["6", "2,800", "1 million", "690 million", "690 trillion", "6.7\xa0×\xa010²¹"]
    ]
    assert (rate_text(1), rate_text(10**7)) == ("1 step/s", "10 million/s")


def test_chinese_counts_in_ten_thousands(in_chinese):
    assert list(map(rough_number, NUMBERS[1:5])) == ["2,800", "100 万", "6.9 亿", "690 万亿"]


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (0.01, "1 s"),
        (59.7, "1 min"),
        (3599, "1 h"),
        (6953, "1 h 56 min"),
        (50_000, "14 h"),
        (1.7e14, "5.4 million years"),
    ],
)
def test_times(seconds, text):
    assert rough_time(seconds) == text


def test_a_forecast_says_that_it_is_one():
    assert forecast_text(69 * 10**13, 0, 1e9) == "about 690 trillion steps, 8 days flat out"
    assert forecast_text(None, 8 * 10**9, 1e9) == "more than 8 billion steps"
