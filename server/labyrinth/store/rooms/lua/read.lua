-- Reads a room as of one instant: its version, the patches after `since`, and an action's ack.
-- A `publisher_id` registers that node as a subscriber of the room.
local room, patches, acks, log, steps = unpack(KEYS)
local known_tag, since, action, with_log, with_steps, publisher_id = unpack(ARGV)

local v, tag, replication_id, follower =
  unpack(redis.call('HMGET', room, 'v', 'tag', 'lineage', 'follower'))
if not tag then return {} end

-- While only one node has ever subscribed to a room, that node's commits are not published.
if publisher_id ~= '' and follower ~= publisher_id and follower ~= 'many' then
  redis.call('HSET', room, 'follower', follower and 'many' or publisher_id)
end

local body, packed, players = '', '', ''
if tag ~= known_tag then body = redis.call('HGET', room, 'room') or '' end
if (tag ~= known_tag and body == '') or with_log == '1' or with_steps == '1' then
  packed, players = unpack(redis.call('HMGET', room, 'packed', 'players'))
end
local missed = since == '' and 0 or tonumber(v) - tonumber(since)
return {
  v, tag, body, packed or '', players or '', replication_id,
  missed > 0 and redis.call('LRANGE', patches, -missed, -1) or {},
  redis.call('HGET', acks, action) or '',
  with_log == '1' and redis.call('GET', log) or '',
  with_steps == '1' and redis.call('LRANGE', steps, 0, -1) or {},
}
