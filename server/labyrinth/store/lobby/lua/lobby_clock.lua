-- Returns the time on this Redis server's clock, but none before the last start of a game of the
-- guests whose `game_started` keys are given.
local function lobby_now(last_starts)
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  for _, key in ipairs(last_starts) do
    now = math.max(now, tonumber(redis.call('GET', key)) or 0)
  end
  return now
end
