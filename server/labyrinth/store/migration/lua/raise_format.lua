-- Raises the stored format's number, but never lowers it. Returns the number that is now stored.
local stored = tonumber(redis.call('GET', KEYS[1])) or 0
if stored >= tonumber(ARGV[1]) then return stored end
redis.call('SET', KEYS[1], ARGV[1])
return tonumber(ARGV[1])
