-- Returns a shard's rooms that need waking, and those in its outbox.
local due, pulse, outbox = unpack(KEYS)
local now, gap_ms, horizon_ms, lease_ms, batch = unpack(ARGV)
now = tonumber(now)

local unfiled = redis.call('ZRANGE', outbox, 0, batch - 1)
local horizon = now + horizon_ms

-- With no clock running there is nothing to protect, so the shard is spared the write.
if redis.call('ZCOUNT', due, '-inf', horizon) == 0 then
  redis.call('HDEL', pulse, 'beat')
  return {{}, unfiled}
end

if beat(pulse, now, tonumber(gap_ms)) then
  return {redis.call('ZRANGE', due, '-inf', horizon, 'BYSCORE'), unfiled}
end

-- The lease keeps other nodes off a room, and keeps a room that cannot wake from blocking the rest.
local overdue = redis.call('ZRANGE', due, '-inf', now, 'BYSCORE', 'LIMIT', 0, batch)
for _, code in ipairs(overdue) do redis.call('ZADD', due, now + lease_ms, code) end
return {overdue, unfiled}
