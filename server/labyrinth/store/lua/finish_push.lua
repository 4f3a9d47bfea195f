-- Notes up to which id a subscription has been dealt with. Its job is then due at `again`, or now
-- if a later notice has come, or is done.
local inbox, due = unpack(KEYS)
local job, slot, id, again, now, life_ms = unpack(ARGV)
id, life_ms = tonumber(id), tonumber(life_ms)

local entries = entries_of(inbox)
if next(entries) and id > entry_of(redis.call('HGET', inbox, slot)).id then
  set_entry(inbox, slot, {number = 0, until_ms = now + life_ms, id = id, notice = '', life_ms = -1})
end
for _, entry in pairs(entries) do
  if again == '' and entry.id > id and entry.notice ~= '' then again = now end
end
if again == '' then redis.call('ZREM', due, job) else redis.call('ZADD', due, again, job) end
