"""For the embedded Python, which has no file of time zones. JavaScript's `Intl` knows them all."""

from __future__ import annotations

import json
from datetime import datetime, timedelta, tzinfo

from harness.wire import grader

__all__ = ["ZoneInfo", "ZoneInfoNotFoundError", "available_timezones"]

EPOCH = datetime(1970, 1, 1)
DAY = timedelta(days=1)


class ZoneInfoNotFoundError(KeyError):
    pass


class ZoneInfo(tzinfo):
    known: dict[str, ZoneInfo] = {}
    key: str

    def __new__(cls, key: str) -> ZoneInfo:
        if not isinstance(key, str):
            raise TypeError("expected str, not %s" % type(key).__name__)
        if key not in cls.known:
            zone = tzinfo.__new__(cls)
            zone.key = key
            zone.at(EPOCH)
            cls.known[key] = zone
        return cls.known[key]

    def __repr__(self) -> str:
        return "zoneinfo.ZoneInfo(key=%r)" % self.key

    def __str__(self) -> str:
        return self.key

    def __reduce__(self) -> tuple[type[ZoneInfo], tuple[str]]:
        return type(self), (self.key,)

    def at(self, utc: datetime, shift: timedelta = timedelta()) -> tuple[timedelta, str]:
        """The zone's offset and abbreviation at a moment."""
        seconds = (utc.replace(tzinfo=None) - EPOCH + shift).total_seconds()
        grader.tell("zone", name=self.key, seconds=seconds)
        facts = json.loads(grader.hear())
        if facts is None:
            raise ZoneInfoNotFoundError("No time zone found with key %s" % self.key)
        return timedelta(seconds=facts["offset"]), facts["abbreviation"]

    def on_the_clock(self, local: datetime) -> tuple[timedelta, str]:
        """Where clocks change, a time happens twice or never, and `fold` chooses its side."""
        sides = [self.at(local, -DAY), self.at(local, DAY)]
        real = [side for side in sides if self.at(local, -side[0])[0] == side[0]]
        return real[0] if len(real) == 1 else sides[local.fold]

    def utcoffset(self, dt: datetime | None) -> timedelta | None:
        return self.on_the_clock(dt)[0] if dt else None

    def tzname(self, dt: datetime | None) -> str | None:
        return self.on_the_clock(dt)[1] if dt else None

    def dst(self, dt: datetime | None) -> timedelta | None:
        if dt is None:
            return None
        winter = min(self.at(datetime(dt.year, month, 15))[0] for month in (1, 7))
        return max(self.on_the_clock(dt)[0] - winter, timedelta())

    def fromutc(self, dt: datetime) -> datetime:
        offset = self.at(dt)[0]
        local = dt + offset
        return local if self.utcoffset(local) == offset else local.replace(fold=1)


def available_timezones() -> set[str]:
    grader.tell("zones")
    return set(json.loads(grader.hear()))
