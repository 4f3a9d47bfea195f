return tell(KEYS[1], 2, ARGV[1], tonumber(ARGV[2]))
