from __future__ import annotations


def remove_duplicates(items: list[str]) -> list[str]:
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return kept


def main() -> None:
    items = input("Enter a list, with spaces between the items: ").split()
    print(" ".join(remove_duplicates(items)))


if __name__ == "__main__":
    main()
