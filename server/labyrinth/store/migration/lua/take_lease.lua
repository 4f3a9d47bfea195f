-- Takes or renews a lease, unless another process holds it. Returns 1 if it did.
local holder, life_ms = unpack(ARGV)
if (redis.call('GET', KEYS[1]) or holder) ~= holder then return 0 end
redis.call('SET', KEYS[1], holder, 'PX', life_ms)
return 1
