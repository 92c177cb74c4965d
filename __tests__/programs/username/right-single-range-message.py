current_users = ['Admin', 'Gamer1', 'SunnyD', 'catlady', 'NightOwl', 'bookworm', 'TacoTime', 'zebra22', 'PixelPal', 'snowday']

def check(new):
    if not 4 <= len(new) <= 20:
        return "Invalid: usernames must be between 4 and 20 characters."
    for u in current_users:
        if u.casefold() == new.casefold():
            return "Invalid: somebody already has that name."
    return "Username accepted!"

print(check(input("New username: ")))
