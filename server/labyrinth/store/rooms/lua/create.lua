-- Stores the first version of a room, unless its code is taken. Returns 1 if it did.
local room, due, heartbeat, outbox = unpack(KEYS)
local code, tag, body, replication_id, now, due_at = unpack(ARGV)

if redis.call('EXISTS', room) == 1 then return 0 end
redis.call('HSET', room, 'v', 0, 'tag', tag, 'room', body, 'lineage', replication_id)
redis.call('ZADD', outbox, 0, code)
redis.call('ZADD', due, due_at, code)
redis.call('HSETNX', heartbeat, 'beat', now)
return 1
