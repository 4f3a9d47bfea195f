return claim_due(KEYS[1], unpack(ARGV))
