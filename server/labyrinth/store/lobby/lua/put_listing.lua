-- Replaces a room's listing, unless a later version was listed. An empty listing removes it.
-- Everyone who was or is in the room gets a message on their channel.
local listed_version, listings, open, live, playing, seated, starts = unpack(KEYS)
local last_starts = {unpack(KEYS, 8)}
local code, v, listing, open_rank, live_rank, is_playing, channels = unpack(ARGV)
local HOUR_MS, LAST_START_MS = 3600000, 120000

if (tonumber(redis.call('GET', listed_version)) or -1) > tonumber(v) then return end
redis.call('SET', listed_version, v, 'PX', HOUR_MS)

local function guests_of(text)
  local guests = {}
  if not text or text == '' then return guests end
  local room = cjson.decode(text)
  if room.host then guests[room.host] = true end
  for _, held in ipairs(room.expected or {}) do guests[held.id] = true end
  for _, player in ipairs(room.players) do
    if player.id then guests[player.id] = true end
  end
  return guests
end

local function publish(id) redis.call('SPUBLISH', channels .. id, '\nrooms') end

local old_listing = redis.call('HGET', listings, code)
-- A live game gets one start for all its people, later than any that one of them has had.
if #last_starts > 0 and not (old_listing and cjson.decode(old_listing).started) then
  local start = lobby_now(last_starts) + 1
  redis.call('HSET', starts, code, start)
  for _, key in ipairs(last_starts) do redis.call('SET', key, start, 'PX', LAST_START_MS) end
end

local before, after = guests_of(old_listing), guests_of(listing)
for id in pairs(before) do
  if not after[id] then
    redis.call('ZREM', seated, id .. ':' .. code)
    publish(id)
  end
end
for id in pairs(after) do
  redis.call('ZADD', seated, 0, id .. ':' .. code)
  publish(id)
end

local function rank(list, score)
  if score == '' then redis.call('ZREM', list, code) else redis.call('ZADD', list, score, code) end
end
rank(open, open_rank)
rank(live, live_rank)
redis.call(is_playing == '1' and 'SADD' or 'SREM', playing, code)
if listing == '' then
  redis.call('HDEL', listings, code)
  redis.call('HDEL', starts, code)
else
  redis.call('HSET', listings, code, listing)
end
