"""Files that hold a table in compressed form, and those that gdviz knows but cannot read."""

import gzip
import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath

from gdviz.tables import limits
from gdviz.text import Refusal, listed

_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
_WORKBOOK_PARTS = {"[Content_Types].xml", "content.xml"}
_BESIDE_A_TABLE = ("readme", "license", "licence", ".")
# By their first bytes. R compresses its files in three ways, so their endings count too.
_UNREAD = {
    "Parquet": (b"PAR1",),
    "Feather": (b"ARROW1", b"FEA1"),
    "SPSS": (b"$FL2", b"$FL3"),
    "R": (b"RDX", b"RDA2", b"RDA3", b"X\n\0\0\0"),
    "HDF5": (b"\x89HDF",),
    "pickle": (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"),
    "SQLite": (b"SQLite format 3\0",),
    "PDF": (b"%PDF-",),
}
# tar, bzip2, xz, Zstandard, 7-Zip and RAR.
_OTHER_ARCHIVE = re.compile(
    rb"(?s).{257}ustar(?:\0|  \0)|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a"
)
_R_ENDINGS = (".rda", ".rdata", ".rds")


def unpacked(name: str, raw: bytes) -> bytes:
    """The one table in a .gz or a .zip file. Any other file comes back as it is."""
    try:
        if raw.startswith(_GZIP):
            with gzip.open(io.BytesIO(raw)) as file:
                raw = file.read(limits.MOST_BYTES + 1)
        elif raw.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(raw)) as archive:
                if _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
                    raw = _only_table(name, archive)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, NotImplementedError):
        raise Refusal("{name} is damaged, and cannot be unpacked.", name=name) from None
    if len(raw) > limits.MOST_BYTES:
        raise Refusal(
            "{name} is too large: gdviz reads up to {most} MB of unpacked data.",
            name=name,
            most=limits.MOST_BYTES // limits.MEGABYTE,
        )
    return raw


def require_known_format(name: str, raw: bytes) -> None:
    for kind, starts in _UNREAD.items():
        if raw.startswith(starts) or (kind == "R" and name.lower().endswith(_R_ENDINGS)):
            raise Refusal(
                "{name} is in {kind}'s format, which gdviz does not read. Save the table as CSV.",
                name=name,
                kind=kind,
            )
    if _OTHER_ARCHIVE.match(raw):
        raise Refusal(
            "{name} is an archive that gdviz does not unpack. Unpack it, and open the table in it.",
            name=name,
        )


def _only_table(name: str, archive: zipfile.ZipFile) -> bytes:
    parts = [
        part
        for part in archive.infolist()
        if not part.is_dir()
        and not PurePosixPath(part.filename).name.lower().startswith(_BESIDE_A_TABLE)
    ]
    if not parts:
        raise Refusal("{name} is empty.", name=name)
    if len(parts) > 1:
        raise Refusal(
            "{name} holds several files: {names}. Unpack it, and open one of them.",
            name=name,
            names=listed((part.filename for part in parts), 6),
        )
    if parts[0].flag_bits & 1:
        raise Refusal("{name} has a password. Save a copy without one.", name=name)
    limits.require_bytes(name, parts[0].file_size)
    return archive.read(parts[0])
