-- Stores the next version of a room, all at once or not at all. Returns 0 if it did not, 2 if the
-- room is now in the outbox, and otherwise 1.
-- Running it twice is safe: the first run changes the tag that the second expects.
local room, steps, patches, log, acks, due, heartbeat, outbox, channel = unpack(KEYS)
local code, old_tag, tag, v, format, body, step, events, entry, kept, action, ack, now, due_at,
  needs_outbox, publisher_id = unpack(ARGV)

-- A failover can roll a version back and issue it anew, so the random tag is what is compared.
local current_tag, follower, followed =
  unpack(redis.call('HMGET', room, 'tag', 'follower', 'followed'))
if current_tag ~= old_tag then return 0 end
if action ~= '' and redis.call('HSETNX', acks, action, ack) == 0 then return 0 end

redis.call('HSET', room, 'format', format, 'v', v, 'tag', tag, 'room', body)
if step ~= '' then redis.call('RPUSH', steps, step) end
if events ~= '' then redis.call('APPEND', log, events) end
if redis.call('RPUSH', patches, entry) > tonumber(kept) then
  redis.call('LTRIM', patches, '-' .. kept, '-1')
end
-- `follow.lua` marks a room for one commit, so a game that nobody follows any more is cheap again.
if followed then redis.call('HDEL', room, 'followed') end
local enters_outbox = followed or needs_outbox == '1'
if enters_outbox then redis.call('ZADD', outbox, v, code) end

if due_at == '' then
  redis.call('ZREM', due, code)
else
  redis.call('ZADD', due, due_at, code)
  -- A shard with no running clock has no heartbeat. Start one, so that an outage leaves a gap.
  if now ~= '' then redis.call('HSETNX', heartbeat, 'beat', now) end
end

if follower and follower ~= publisher_id then
  local update = table.concat({publisher_id, 'update', format, tag, entry, body}, '\n')
  redis.call('SPUBLISH', channel, update)
end
return enters_outbox and 2 or 1
