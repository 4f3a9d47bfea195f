-- Returns each tournament's labels.
local found = {}
for index, tournament in ipairs(KEYS) do found[index] = redis.call('HGET', tournament, 'labels') end
return found
