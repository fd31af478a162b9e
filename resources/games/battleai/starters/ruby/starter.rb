# A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
# Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
#
# Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
# Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
$stdout.sync = true

def name_of(square)
  'ABCDE'[square % 5] + (square / 5 + 1).to_s
end

def distance(first, second)
  (first % 5 - second % 5).abs + (first / 5 - second / 5).abs
end

# The square in a column and a row is board[5 * row + column].
def choose(team, material, board)
  enemy = team == 'A' ? 'B' : 'A'
  goal = board.index(enemy)
  # With nothing better to do, try a move that the rules refuse. It costs nothing.
  moves = [[-100, goal, goal]]
  25.times do |source|
    is_unit = board[source] == team.downcase
    next unless is_unit || (board[source] == team && material >= 4)

    25.times do |target|
      step = distance(source, target)
      moves << [100, source, target] if step == 1 && board[target] == enemy
      # A unit that targets its own square becomes a base.
      moves << [50, source, target] if step.zero? && is_unit && material >= 10
      moves << [-distance(target, goal), source, target] if step == 1 && board[target] == '-'
    end
  end
  _merit, source, target = moves.max_by(&:first)
  "#{name_of(source)}-#{name_of(target)}"
end

while (line = $stdin.gets)
  team, turn = line.split
  material = $stdin.gets.split['AB'.index(team)].to_i
  move = choose(team, material, Array.new(5) { $stdin.gets.chomp }.join)
  $stderr.puts "turn #{turn}: #{move}" # Standard error is your log.
  puts move
end
