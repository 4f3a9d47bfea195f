-- Returns the rooms that need waking, and those in an outbox. KEYS has four keys for each shard.
local now, gap_ms, horizon_ms, lease_ms, batch, sleeping_batch = unpack(ARGV)
now = tonumber(now)
local horizon = now + horizon_ms
local waking, in_outbox = {}, {}

local function earliest_in(schedule)
  return tonumber(redis.call('ZRANGE', schedule, '0', '0', 'WITHSCORES')[2]) or math.huge
end

local function wake_overdue(schedule, most)
  for _, code in ipairs(claim_due(schedule, now, lease_ms, most)) do table.insert(waking, code) end
end

for first = 1, #KEYS, 4 do
  local due, sleeping, heartbeat, outbox = unpack(KEYS, first, first + 3)
  local earliest, earliest_sleeping = earliest_in(due), earliest_in(sleeping)
  -- An outage matters only to running clocks, so a shard without any needs no heartbeat.
  if earliest > horizon and earliest_sleeping == math.huge then
    redis.call('HDEL', heartbeat, 'beat')
  elseif beat(heartbeat, now, tonumber(gap_ms)) then
    for _, code in ipairs(redis.call('ZRANGE', due, '-inf', horizon, 'BYSCORE')) do
      table.insert(waking, code)
    end
  elseif earliest <= now then
    wake_overdue(due, batch)
  end
  if earliest_sleeping <= now then wake_overdue(sleeping, sleeping_batch) end
  if redis.call('EXISTS', outbox) == 1 then
    for _, code in ipairs(redis.call('ZRANGE', outbox, 0, batch - 1)) do
      table.insert(in_outbox, code)
    end
  end
end
return {waking, in_outbox}
