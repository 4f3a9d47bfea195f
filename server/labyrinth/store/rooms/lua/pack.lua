-- Replaces a finished game's room, steps and events by their packed form, unless it has changed.
local room, steps, log = unpack(KEYS)
local tag, packed, players = unpack(ARGV)

if redis.call('HGET', room, 'tag') ~= tag then return end
redis.call('HSET', room, 'packed', packed, 'players', players)
redis.call('HDEL', room, 'room')
redis.call('DEL', steps, log)
