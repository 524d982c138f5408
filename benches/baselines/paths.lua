local function walk(seen, row, column)
  if row < 1 or column < 1 or row > #seen or column > #seen[row] or seen[row][column] then return 0 end
  if row == #seen and column == #seen[row] then return 1 end
  seen[row][column] = true
  local ways = walk(seen, row + 1, column) + walk(seen, row - 1, column)
             + walk(seen, row, column + 1) + walk(seen, row, column - 1)
  seen[row][column] = false
  return ways
end

local n, seen = tonumber(arg[1]), {}
for row = 1, n do
  seen[row] = {}
  for column = 1, n + 1 do seen[row][column] = false end
end
print(walk(seen, 1, 1))
