# A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
# Next: count all the cells that each step can still reach, and keep away from other cycles.
$stdout.sync = true

DIRECTIONS = { 'UP' => [0, -1], 'DOWN' => [0, 1], 'LEFT' => [-1, 0], 'RIGHT' => [1, 0] }.freeze

def read_numbers
  line = $stdin.gets or exit # The match is over.
  line.split.map(&:to_i)
end

_width, height, seats, me = read_numbers
# By [x, y]: '.' for floor, '#' for a wall, or the seat whose trail is there.
grid = {}
height.times { |y| $stdin.gets.chomp.each_char.with_index { |tile, x| grid[[x, y]] = tile } }

loop do
  places = Array.new(seats) { read_numbers }
  places.each_with_index do |place, seat|
    if place.first >= 0
      grid[place] = seat
    else # That cycle is out, and its trail is gone.
      grid.transform_values! { |cell| cell == seat ? '.' : cell }
    end
  end

  x, y = places[me]
  room = DIRECTIONS.transform_values do |dx, dy|
    (1..).take_while { |step| grid[[x + dx * step, y + dy * step]] == '.' }.size
  end
  best, cells = room.max_by { |_name, count| count }
  # Whatever goes to stderr is shown in the replay.
  $stderr.puts "#{cells} free cells ahead"
  puts best
end
