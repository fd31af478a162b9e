# A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
# Print only actions to standard output. Use standard error for your own notes.
$stdout.sync = true

WALL = 101
EXIT = 117 # Plus the hero's number.
QUIT = 15
# Yellow and blue leave by the right, red and green by the left.
ORDER = [0, 2, 1, 3].freeze
# Up, down, left and right: the action's code, and what it adds to a cell.
MOVES = { 10 => -16, 12 => 16, 13 => -1, 11 => 1 }.freeze

# The first action of a shortest route to a tile, by breadth-first search.
# The cell in column x and row y is tiles[16 * y + x].
def first_step(tiles, start, goal)
  first_steps = { start => QUIT }
  queue = [start]
  queue.each do |cell|
    return first_steps[cell] if tiles[cell] == goal

    MOVES.each do |action, step|
      next if tiles[cell + step] == WALL || first_steps.key?(cell + step)

      first_steps[cell + step] = cell == start ? action : first_steps[cell]
      queue << cell + step
    end
  end
  QUIT
end

# Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
$stdin.each_line.each_slice(4) do |lines|
  (board, turn), tiles, heroes = lines.map { |line| line.split.map(&:to_i) }
  $stderr.puts "board #{board}" if turn == 1

  # All four heroes carry out the one action. A hero who has left is in cell -1.
  # To do better: attack (14) when a monster (107 to 111) is beside a hero.
  leader = ORDER.find { |hero| heroes[hero] != -1 }
  puts first_step(tiles, heroes[leader], EXIT + leader)
end
