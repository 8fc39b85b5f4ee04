"""What every part of a saved file is."""

import msgspec


class Record(msgspec.Struct, forbid_unknown_fields=True):
    pass
