"""Files as people save them, and files that are written whole or not at all."""

import codecs
import os
import zlib
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from loopmodel.errors import InputError
from loopmodel.limits import MAX_INPUT_BYTES

_GZIP_MAGIC = b"\x1f\x8b"
# UTF-32's marks begin with UTF-16's, so they come first.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)


def read_text(path: str | os.PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except (InputError, ValueError) as error:
        raise InputError(f"{path}: {error}") from None


def read_stream(stream: BinaryIO) -> str:
    """The text in a stream: gzipped or not, in any usual encoding, and within the limit."""
    data = _read_limited(stream)
    if data.startswith(_GZIP_MAGIC):
        import gzip

        try:
            data = _read_limited(gzip.GzipFile(fileobj=BytesIO(data)))  # type: ignore[arg-type]
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"the gzip data is damaged: {error}") from None
    return _decode(data)


def _read_limited(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise InputError(f"the input is over the limit of {MAX_INPUT_BYTES >> 20} MB")
    return data


def _decode(data: bytes) -> str:
    marked = [encoding for marks, encoding in _BYTE_ORDER_MARKS if data.startswith(marks)]
    # A Windows code page can only matter in a title, since every cell is checked anyway.
    for encoding in marked[:1] or ("utf-8", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise InputError("this is not a text file; save it as UTF-8 text or CSV")
