package whowins.tools.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.SideNames;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Values;
import whowins.tools.diagram.Figure.Cell;

/** Makes the {@link Scene} of any position of one case. It solves nothing, and draws a few thousand positions at most. */
public final class SceneBuilder {
    /** With more moves than this, none has cells. */
    public static final int MOST_TARGETS = 1000;

    private static final int MOST_SCALARS = 2500;
    private static final int MOST_FIGURES = 60;
    private static final int MOST_HEAPS = 60;
    private static final int MOST_RESULTS = 5000;
    private static final int MOST_TARGET_CELLS = 100_000;
    private static final int LONGEST_TRAIL = 200;
    private static final List<String> NO_MARKS = List.of("", "");
    private static final Scene NONE = new Scene(List.of(), NO_MARKS, List.of(), List.of());

    /** A move to choose, with all that chance or the other player's choice may make of it. */
    public record Candidate(String text, List<Move> results) {}

    private final Referee referee;
    private final Position start;
    private final Meter meter;

    /** {@code start} decides how each variable is drawn, so that this stays the same through a game. */
    public SceneBuilder(Referee referee, Position start, Meter meter) {
        this.referee = referee;
        this.start = start;
        this.meter = meter;
    }

    /** {@code candidates} is given how many are wanted, and lists the first legal moves. */
    public Scene build(Position position, List<Ply> path, IntFunction<List<Candidate>> candidates) {
        if (!isSmall(position)) {
            return NONE;
        }
        List<Ply> sample = Ply.sample(referee, isSmall(start) ? start : position).stream()
                .filter(this::isDrawable)
                .toList();
        FigureLayout layout = new FigureLayout(referee, sample, meter);
        List<Figure> figures = drawn(layout, position);
        return figures.isEmpty()
                ? NONE
                : new Scene(
                        figures,
                        marks(layout, sample, figures),
                        trail(layout, path, figures),
                        targets(layout, position, figures, candidates.apply(MOST_TARGETS + 1)));
    }

    private boolean isDrawable(Ply ply) {
        return isSmall(ply.from()) && isSmall(ply.from().after(ply.move()));
    }

    private static boolean isSmall(Position position) {
        return position.pieces().size() <= MOST_FIGURES
                && position.pieces().stream()
                                .mapToLong(piece -> Values.scalars(piece.values()))
                                .sum()
                        <= MOST_SCALARS;
    }

    private static List<Figure> drawn(FigureLayout layout, Position position) {
        List<Figure> figures = layout.draw(position);
        boolean fits = figures.size() <= MOST_FIGURES
                && figures.stream().mapToInt(Figure::size).sum() <= MOST_SCALARS
                && figures.stream()
                        .allMatch(figure -> figure.kind() != Figure.Kind.HEAPS
                                || figure.rows().size() <= MOST_HEAPS);
        return fits ? figures : List.of();
    }

    private List<Scene.Target> targets(
            FigureLayout layout, Position position, List<Figure> figures, List<Candidate> candidates) {
        if (candidates.size() > MOST_TARGETS
                || candidates.stream().mapToInt(each -> each.results.size()).sum() > MOST_RESULTS) {
            return List.of();
        }
        List<Scene.Target> targets = new ArrayList<>();
        Map<List<Object>, Integer> twins = new HashMap<>();
        int total = 0;
        for (int pick = 0; pick < candidates.size() && total <= MOST_TARGET_CELLS; pick++) {
            List<Move> results = candidates.get(pick).results;
            int twin = twins.merge(List.of(results.get(0).part(), results.get(0).leaves()), 1, Integer::sum) - 1;
            Set<Cell> cells = changes(layout, figures, new Ply(position, results.get(0)), twin);
            results.stream()
                    .skip(1)
                    .forEach(other -> cells.retainAll(changes(layout, figures, new Ply(position, other), twin)));
            total += cells.size();
            if (!cells.isEmpty()) {
                targets.add(new Scene.Target(pick, candidates.get(pick).text, cells));
            }
        }
        return total > MOST_TARGET_CELLS ? List.of() : targets;
    }

    /** A sentence changes in ways that say nothing of the move, so it has no cells to click. */
    private Set<Cell> changes(FigureLayout layout, List<Figure> figures, Ply ply, int twin) {
        meter.poll();
        try {
            Set<Cell> cells = isDrawable(ply) ? layout.changes(figures, ply, twin) : new HashSet<>();
            cells.removeIf(cell -> figures.get(cell.figure()).kind() == Figure.Kind.TEXT);
            return cells;
        } catch (Mistake inShow) {
            // It is reported if this move is made.
            return new HashSet<>();
        }
    }

    private List<Scene.Trace> trail(FigureLayout layout, List<Ply> path, List<Figure> figures) {
        Deque<Scene.Trace> trail = new ArrayDeque<>();
        List<Figure> after = figures;
        for (int i = path.size() - 1; i >= 0 && trail.size() < LONGEST_TRAIL && isDrawable(path.get(i)); i--) {
            Ply ply = path.get(i);
            List<Figure> before = drawn(layout, ply.from());
            if (before.isEmpty()) {
                break;
            }
            Set<Cell> cells = changes(layout, before, ply, 0);
            boolean keepsPlaces = ply.move().leaves().size() == 1
                    && cells.stream()
                            .noneMatch(cell -> before.get(cell.figure()).isUnordered());
            trail.addFirst(new Scene.Trace(
                    ply.from().mover(),
                    keepsPlaces ? inPlace(cells, before, after) : arrivals(layout, ply, before, after)));
            if (!keepsPlaces) {
                break;
            }
            after = before;
        }
        return List.copyOf(trail);
    }

    /** Without those whose place another cell has slid into. */
    private static Set<Cell> inPlace(Set<Cell> cells, List<Figure> before, List<Figure> after) {
        Set<Cell> kept = new LinkedHashSet<>();
        for (Cell cell : cells) {
            Figure old = before.get(cell.figure());
            Figure now = after.get(cell.figure());
            if (!now.has(cell.row(), cell.column())
                    || !old.has(cell.row(), cell.column())
                    || (old.rows().size() == now.rows().size()
                            && old.rows().get(cell.row()).size()
                                    == now.rows().get(cell.row()).size())) {
                kept.add(cell);
            }
        }
        return kept;
    }

    /** What a move has left, where the rest has moved aside: the leaves of a split, or the new elements of a bag. */
    private static Set<Cell> arrivals(FigureLayout layout, Ply ply, List<Figure> before, List<Figure> after) {
        Set<Cell> cells = new LinkedHashSet<>();
        Position position = ply.from().after(ply.move());
        int leaves = ply.move().leaves().size();
        int end = layout.firstOfPart(after, position, ply.move().part() + leaves);
        for (int i = layout.firstOfPart(after, position, ply.move().part()); i < end; i++) {
            Figure figure = after.get(i);
            cells.addAll(CellChanges.of(figure, i, leaves == 1 ? List.of(before.get(i)) : List.of(), 0));
        }
        cells.removeIf(cell -> !after.get(cell.figure()).has(cell.row(), cell.column()));
        return cells;
    }

    /** A side's mark is the one letter that its moves write and the other's do not; or else its initial, if that is on the board. */
    private List<String> marks(FigureLayout layout, List<Ply> sample, List<Figure> figures) {
        if (!referee.game().kind().partisan()
                || figures.stream().noneMatch(figure -> figure.kind() == Figure.Kind.BOARD)) {
            return NO_MARKS;
        }
        List<Set<String>> written = List.of(new HashSet<>(), new HashSet<>());
        Set<String> seen = new HashSet<>(letters(figures));
        try {
            for (Ply ply : sample) {
                meter.poll();
                List<Figure> before = drawn(layout, ply.from());
                List<Figure> after = drawn(layout, ply.from().after(ply.move()));
                seen.addAll(letters(before));
                written.get(ply.from().mover()).addAll(written(before, after));
            }
        } catch (Mistake inShow) {
            return NO_MARKS;
        }
        List<String> players = referee.game().rules().players();
        List<String> initials = SideNames.of(players).stream()
                .map(name -> Character.toString(name.codePointAt(0)))
                .toList();
        List<String> own = IntStream.range(0, 2)
                .mapToObj(side -> written.get(side).stream()
                        .filter(letter -> !written.get(1 - side).contains(letter))
                        .toList())
                .map(letters -> letters.size() == 1 ? letters.get(0) : "")
                .toList();
        boolean hasInitials = seen.containsAll(initials)
                && !initials.get(0).equals(initials.get(1))
                && Character.isUpperCase(initials.get(0).codePointAt(0));
        return own.contains("") ? (hasInitials ? initials : NO_MARKS) : own;
    }

    private static Set<String> written(List<Figure> before, List<Figure> after) {
        Set<String> letters = new HashSet<>();
        for (int i = 0; i < after.size() && before.size() == after.size(); i++) {
            Figure figure = after.get(i);
            for (Cell cell : CellChanges.of(figure, i, List.of(before.get(i)), 0)) {
                if (figure.kind() == Figure.Kind.BOARD && figure.has(cell.row(), cell.column())) {
                    letters.add(figure.rows().get(cell.row()).get(cell.column()));
                }
            }
        }
        return letters;
    }

    private static Set<String> letters(List<Figure> figures) {
        return figures.stream()
                .filter(figure -> figure.kind() == Figure.Kind.BOARD)
                .flatMap(figure -> figure.rows().stream())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }
}
