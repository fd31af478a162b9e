# A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
# The program runs once for every action, and the first line that it prints is its command.
DIRECTIONS = { 'N' => [0, -1], 'E' => [1, 0], 'S' => [0, 1], 'W' => [-1, 0] }.freeze

# The only argument is the energy left in this turn.
ENERGY = ARGV[0].to_i

# `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
ROWS = File.readlines('map', chomp: true)
MY_Y = ROWS.index { |row| row.include?('@') }
MY_X = ROWS[MY_Y].index('@')

# `stats` has a line for each living bot, such as "2,7HP".
hp = File.readlines('stats').to_h { |line| [line[0], line[2..].to_i] }

# `data` is this bot's only memory between calls. It is empty when a match starts.
calls = File.read('data').to_i + 1
File.write('data', calls)

# Searches outwards over the floor for an enemy. Returns the directions that lead to it.
def path_to_enemy
  queue = [[MY_X, MY_Y, '']]
  seen = {}
  queue.each do |x, y, path|
    DIRECTIONS.each do |direction, (dx, dy)|
      tile = ROWS[y + dy][x + dx]
      return path + direction if tile.between?('1', '4')
      next if tile != ' ' || seen[[x + dx, y + dy]]

      seen[[x + dx, y + dy]] = true
      queue << [x + dx, y + dy, path + direction]
    end
  end
  nil
end

def choose_command
  path = path_to_enemy or return 'PASS'
  direction = path[0]
  if path.length == 1
    dx, dy = DIRECTIONS[direction]
    return ROWS[MY_Y + 2 * dy][MY_X + 2 * dx] == '!' ? "PUSH #{direction} 1" : "ATTACK #{direction}"
  end
  # One call can take many steps in a straight line. The path's last step is the enemy's own cell.
  steps = path.chop.chars.take_while { |step| step == direction }.length
  "MOVE #{direction} #{[steps, ENERGY].min}"
end

command = choose_command
# Log to stderr: it is kept in the replay, and is never taken for a command.
$stderr.puts "call #{calls}: #{hp['@']} HP, #{ENERGY} EP, #{command}"
puts command
