-- An inbox is a hash. Each value is `NUMBER UNTIL ID NOTICE`, and loses its NOTICE once that is seen.
-- What remains keeps a repeated or an older telling out. Ids rise, so push can go through them.
local MOST_ENTRIES = 200

local function entry_of(value)
  local number, until_ms, id, notice = string.match(value or '0 0 0 ', '^(%d+) (%d+) (%d+) (.*)')
  return {number = tonumber(number), until_ms = tonumber(until_ms), id = tonumber(id), notice = notice}
end

local function set_entry(inbox, slot, entry)
  local value = string.format('%d %d %d ', entry.number, entry.until_ms, entry.id) .. entry.notice
  redis.call('HSET', inbox, slot, value)
  if redis.call('PTTL', inbox) < entry.life_ms then redis.call('PEXPIRE', inbox, entry.life_ms) end
end

local function entries_of(inbox)
  local fields, entries = redis.call('HGETALL', inbox), {}
  for index = 1, #fields, 2 do entries[fields[index]] = entry_of(fields[index + 1]) end
  return entries
end

local function mark_seen(inbox, channel, slot, entry)
  if entry.notice == '' then return end
  entry.notice, entry.life_ms = '', -1
  set_entry(inbox, slot, entry)
  redis.call('SPUBLISH', channel, '\nnotices')
end

-- Drops what has expired and, if there is no room for one more, what expires next. Returns a new id.
-- The mark of how far a device has been pushed to takes no room, and goes with its subscription.
local function make_room(inbox, subscriptions, now)
  local id, count, next_slot, next_ms = now, 0, nil, math.huge
  for slot, entry in pairs(entries_of(inbox)) do
    id = math.max(id, entry.id + 1)
    -- What has been seen goes before any notice that has not.
    local rank = entry.notice == '' and entry.until_ms or entry.until_ms * 2
    local subscription = string.match(slot, '^pushed (.*)')
    if entry.until_ms <= now or (subscription and redis.call('HEXISTS', subscriptions, subscription) == 0) then
      redis.call('HDEL', inbox, slot)
    elseif not subscription then
      count = count + 1
      if rank < next_ms then next_slot, next_ms = slot, rank end
    end
  end
  if count >= MOST_ENTRIES then redis.call('HDEL', inbox, next_slot) end
  return id
end

-- Applies `tellings`, each of which has four keys from KEYS[first] on. Returns 1 if push has work.
local function tell(push_due, first, tellings, now)
  local has_push = 0
  for index, telling in ipairs(cjson.decode(tellings)) do
    local guest, inbox, subscriptions, channel = unpack(KEYS, first + 4 * index - 4, first + 4 * index - 1)
    local guest_id, slot, number, until_ms, notice, push_delay_ms = unpack(telling)
    local old = entry_of(redis.call('HGET', inbox, slot))
    if number == old.number and notice == '' then
      mark_seen(inbox, channel, slot, old)
    elseif number > old.number and (until_ms > now or old.number > 0) and redis.call('EXISTS', guest) == 1 then
      until_ms = until_ms > now and until_ms or old.until_ms
      local id = make_room(inbox, subscriptions, now)
      set_entry(inbox, slot, {number = number, until_ms = until_ms, id = id, notice = notice, life_ms = math.max(1, until_ms - now)})
      if notice ~= '' or old.notice ~= '' then redis.call('SPUBLISH', channel, '\nnotices') end
      for _, subscription in ipairs(notice ~= '' and redis.call('HKEYS', subscriptions) or {}) do
        -- A job that is leased, or whose service has asked for a pause, keeps its time.
        redis.call('ZADD', push_due, 'NX', now + push_delay_ms, guest_id .. ':' .. subscription)
        has_push = 1
      end
    end
  end
  return has_push
end
