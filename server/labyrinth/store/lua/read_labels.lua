-- Returns each tournament's labels. One of format 2 has none, and its body has the same fields.
local found = {}
for index, tournament in ipairs(KEYS) do
  found[index] = redis.call('HGET', tournament, 'labels') or redis.call('HGET', tournament, 'tournament')
end
return found
