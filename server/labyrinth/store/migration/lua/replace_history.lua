-- Replaces a history whose entries still have the given hash.
-- The key is deleted first, because Redis never returns a sorted set to its compact encoding.
local history, seen = KEYS[1], ARGV[1]

local entries = redis.call('ZRANGE', history, 0, -1, 'REV')
if redis.sha1hex(table.concat(entries)) ~= seen then return end
local end_ms = redis.call('PEXPIRETIME', history)
redis.call('DEL', history)
for index = 2, #ARGV, 2 do redis.call('ZADD', history, ARGV[index + 1], ARGV[index]) end
if end_ms > 0 then redis.call('PEXPIREAT', history, end_ms) end
