-- Puts a search in the queue, or keeps it there. Returns '' if it did, 'ended' if the guest is gone,
-- has a newer search or has begun a game since, or else the match that was found for them.
local tickets, seen, guest, match, game_started = unpack(KEYS)
local id, ticket, asked_at, lobby_at, seen_at = unpack(ARGV)

if redis.call('EXISTS', guest) == 0 or redis.call('HEXISTS', guest, 'banned') == 1 then
  return 'ended'
end
local waiting = redis.call('GET', match)
if waiting then return waiting end

local current = redis.call('HGET', tickets, id)
if (tonumber(redis.call('GET', game_started)) or 0) > tonumber(lobby_at) then
  if current == ticket then
    redis.call('HDEL', tickets, id)
    redis.call('ZREM', seen, id)
  end
  return 'ended'
end
if current ~= ticket then
  if current and cjson.decode(current).asked_ms > tonumber(asked_at) then return 'ended' end
  redis.call('HSET', tickets, id, ticket)
end
redis.call('ZADD', seen, seen_at, id)
return ''
