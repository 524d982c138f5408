-- The same output as programs/hanoi.mc. Usage: lua5.4 hanoi.lua 22
local write, format = io.write, string.format
local function move(n, x, z) write(format("%d: %s-->%s\n", n, x, z)) end
local function hanoi(n, x, y, z)
  if n == 1 then
    move(1, x, z)
  else
    hanoi(n - 1, x, z, y)
    move(n, x, z)
    hanoi(n - 1, y, x, z)
  end
end
hanoi(tonumber(arg[1]), "A", "B", "C")
