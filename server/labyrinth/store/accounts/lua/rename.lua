-- Renames a guest who exists, and remembers their old name. An empty name begins a deletion.
local guest, former_names = unpack(KEYS)
local name, now, life_ms, most = unpack(ARGV)

local old = redis.call('HGET', guest, 'name')
if not old or old == '' then return end
redis.call('HSET', guest, 'name', name, 'renamed', now)
if name == '' then return redis.call('DEL', former_names) end
redis.call('ZADD', former_names, now, old)
redis.call('ZREMRANGEBYSCORE', former_names, '-inf', now - life_ms)
redis.call('ZREMRANGEBYRANK', former_names, 0, -1 - most)
redis.call('PEXPIRE', former_names, life_ms)
