-- Gives a hash its new fields, and deletes the other KEYS. An empty value deletes its field.
-- Only an older hash has a `format`, so a process that is late overwrites nothing.
local hash = KEYS[1]
if redis.call('HDEL', hash, 'format') == 0 then return end
for index = 1, #ARGV, 2 do
  local field, value = ARGV[index], ARGV[index + 1]
  if value == '' then redis.call('HDEL', hash, field) else redis.call('HSET', hash, field, value) end
end
for index = 2, #KEYS do redis.call('DEL', KEYS[index]) end
