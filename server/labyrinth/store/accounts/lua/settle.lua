-- Applies a finished game's results to all its players, once. Returns the rating changes of the
-- first run, or nothing if a player's skill has changed since it was read.
local settled, leaders = KEYS[1], KEYS[2]
local changes, ended_at, keep_after, kept, leaders_kept, life_ms = unpack(ARGV, 1, 6)
local players = (#KEYS - 2) / 2

local earlier = redis.call('GET', settled)
if earlier then return earlier end

for n = 1, players do
  if (redis.call('HGET', KEYS[2 * n + 1], 'skill') or '') ~= ARGV[5 * n + 3] then return false end
end

for n = 1, players do
  local guest, history = KEYS[2 * n + 1], KEYS[2 * n + 2]
  local id, _, skill, points, game = unpack(ARGV, 5 * n + 2, 5 * n + 6)
  if redis.call('EXISTS', guest) == 1 then
    if skill ~= '' then redis.call('HSET', guest, 'skill', skill) end
    if points ~= '' and redis.call('HEXISTS', guest, 'banned') == 0 then
      redis.call('ZADD', leaders, points, id)
      redis.call('ZREMRANGEBYRANK', leaders, 0, -1 - leaders_kept)
    end
    redis.call('ZADD', history, ended_at, game)
    -- Every game whose room still exists stays, so that its players can find it.
    local old = redis.call('ZCOUNT', history, '-inf', keep_after)
    local excess = math.min(old, redis.call('ZCARD', history) - kept)
    if excess > 0 then redis.call('ZREMRANGEBYRANK', history, 0, excess - 1) end
    redis.call('PEXPIRE', guest, life_ms)
    redis.call('PEXPIRE', history, life_ms)
  end
end
redis.call('SET', settled, changes)
return changes
