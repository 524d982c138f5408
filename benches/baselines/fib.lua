-- The same work as programs/fibonacci.mc. Usage: lua5.4 fib.lua 35
local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end
print(fib(tonumber(arg[1])))
