local function extend(word, used)
  local n, length, found = #used, #word, 0
  if length == n then return 1 end
  for i = 1, n do
    if not (used[i] or (length > 0 and word[length] == 96 + i - 1)) then
      used[i] = true
      table.insert(word, 96 + i)
      found = found + extend(word, used)
      table.remove(word)
      used[i] = false
    end
  end
  return found
end

local used = {}
for i = 1, tonumber(arg[1]) do used[i] = false end
print(extend({}, used))
