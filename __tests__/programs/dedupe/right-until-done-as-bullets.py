def main():
    print("Add things to the list. Type done when your finished.")
    seen = []
    while True:
        thing = input("Add: ").strip()
        if thing.lower() == "done":
            break
        if thing not in seen:
            seen.append(thing)
    print()
    print("Cleaned up list:")
    for thing in seen:
        print(" -", thing)

if __name__ == "__main__":
    main()
