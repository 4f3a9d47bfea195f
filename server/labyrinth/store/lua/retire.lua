-- Gives a finished room's keys their end of life, and takes it off the shard's lists.
local code, life_ms = unpack(ARGV)
redis.call('ZREM', KEYS[1], code)
redis.call('ZREM', KEYS[2], code)
for index = 3, #KEYS do redis.call('PEXPIRE', KEYS[index], life_ms, 'NX') end
