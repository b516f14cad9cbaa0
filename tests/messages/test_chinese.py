"""The Chinese keeps to the glossary and the style of docs/translating.md."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]
HAN = "[\u4e00-\u9fff]"
# Each word that is not used, and what stands in its place.
REPLACED = {
    "否决": "剪枝",
    "必填": "只能填",
    "受阻": "死路",
    "对局": "做题",
    "解题": "做题 for a person, 求解 for the app",
    "无数可填": "没有数字可填",
    "搜索树": "解空间树",
    "经典回溯": "朴素回溯法",
    "节点": "结点",
    "单击": "点击",
    "点击空格": "点击空着的格子, which is not the Space key",
    "往回退": "回退",
    "拿回": "撤掉",
    "表头": "列头",
    "填数次数": "填入次数",
    "最少候选数优先": "候选数最少优先 for the order, MRV＋前向检查 for the strategy",
}
TEXTBOOK_TERMS = (
    *("递归", "调用栈", "解空间树", "精确覆盖", "剪枝", "朴素回溯法"),
    *("MRV＋前向检查", "候选数最少优先", "最少约束值优先（LCV）"),
    *("双向十字循环链表", "舞蹈链", "跳舞链"),
)


@pytest.fixture(scope="module")
def texts():
    with (ROOT / "resources/translations/zh_CN.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    # A date is written without spaces.
    return ["".join(each.string) for each in messages if each.context != "Qt date format"]


@pytest.mark.parametrize("word", REPLACED)
def test_a_replaced_word_stays_out(texts, word):
    readme = (ROOT / "README.zh-CN.md").read_text(encoding="utf-8").splitlines()
    assert not [text for text in texts + readme if word in text], f"write {REPLACED[word]}"


def test_the_textbooks_terms_are_used(texts):
    assert not [term for term in TEXTBOOK_TERMS if not any(term in text for text in texts)]


def test_punctuation_is_full_width(texts):
    assert not [text for text in texts if re.search(f'{HAN}[,.;:!?"]|[,;:!?"] ?{HAN}', text)]


def test_a_space_parts_chinese_from_letters_and_digits(texts):
    assert not [text for text in texts if re.search(f"{HAN}[A-Za-z0-9]|[A-Za-z0-9]{HAN}", text)]
