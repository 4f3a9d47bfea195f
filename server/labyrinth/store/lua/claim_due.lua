-- Returns a sorted set's overdue members, and leases each by moving its due time. The lease keeps
-- other nodes away, and keeps a job that fails from blocking those behind it.
local function claim_due(due, now, lease_ms, most)
  local members = redis.call('ZRANGE', due, '-inf', now, 'BYSCORE', 'LIMIT', 0, most)
  for _, member in ipairs(members) do redis.call('ZADD', due, now + lease_ms, member) end
  return members
end
