-- Marks notices as seen: the one with this id, or those in the room that its page shows.
local inbox, channel = unpack(KEYS)
local id, code = tonumber(ARGV[1]), ARGV[2]

for slot, entry in pairs(entries_of(inbox)) do
  local notice = entry.notice ~= '' and cjson.decode(entry.notice)
  if notice and (entry.id == id or (notice.code == code and notice.ends_on_sight)) then
    mark_seen(inbox, channel, slot, entry)
  end
end
