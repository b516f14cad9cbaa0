"""The `pictures` table. Pillow is loaded only for an entry that has one."""

from io import BytesIO
from sqlite3 import Connection

from sudoku_gui.library.entry import SourcePicture
from sudoku_gui.pictures.result import Pixels


def write_picture(db: Connection, entry_id: str, picture: SourcePicture) -> None:
    from PIL import Image

    width, height, data = picture.straightened
    Image.frombytes("RGB", (width, height), data).save(jpeg := BytesIO(), "JPEG", quality=90)
    db.execute("INSERT OR REPLACE INTO pictures VALUES (?, ?)", [entry_id, jpeg.getvalue()])


def read_picture(db: Connection, entry_id: str) -> SourcePicture | None:
    """Return an entry's picture, if it has one. Damage raises OSError."""
    query = "SELECT CAST(jpeg AS BLOB) FROM pictures WHERE entry = ?"
    if not (row := db.execute(query, [entry_id]).fetchone()):
        return None
    from PIL import Image

    try:
        image = Image.open(BytesIO(row[0]), formats=["JPEG"]).convert("RGB")
    except Image.DecompressionBombError as error:
        raise OSError from error
    return SourcePicture(Pixels(image.width, image.height, image.tobytes()))
