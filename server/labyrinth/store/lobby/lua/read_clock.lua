return lobby_now(KEYS)
