-- Reads a room as of one instant: its version, the patches after `since`, and an action's answer.
local room, patches, acks, log = unpack(KEYS)
local known_tag, since, action, with_log = unpack(ARGV)

local format, v, tag = unpack(redis.call('HMGET', room, 'format', 'v', 'tag'))
if not tag then return {} end

local body = tag == known_tag and '' or redis.call('HGET', room, 'room')
local missed = since == '' and 0 or tonumber(v) - tonumber(since)
local entries = {}
if missed > 0 and missed <= redis.call('LLEN', patches) then
  entries = redis.call('LRANGE', patches, -missed, -1)
end
local events = with_log == '1' and redis.call('GET', log) or ''
return {format, v, tag, body, entries, redis.call('HGET', acks, action) or '', events}
