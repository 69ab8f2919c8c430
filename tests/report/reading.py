"""Reads a report's data files."""

import csv


def rows(out, name):
    with (out / "data" / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def figure(out, question, level, group="all", unit="code base"):
    [row] = [row for row in rows(out, "figures") if list(row.values())[:4] == [group, unit, question, level]]
    return row


def counts(row):
    return int(row["count"]), int(row["total"])
