-- Takes a room out of the outbox unless a newer version waits there, and may set its expiry.
local outbox = KEYS[1]
local code, v, life_ms = unpack(ARGV)
if (tonumber(redis.call('ZSCORE', outbox, code)) or 0) <= tonumber(v) then
  redis.call('ZREM', outbox, code)
end
if life_ms ~= '' then
  for index = 2, #KEYS do redis.call('PEXPIRE', KEYS[index], life_ms, 'NX') end
end
