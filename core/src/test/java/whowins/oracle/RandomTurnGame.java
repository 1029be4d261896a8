package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Type;
import whowins.oracle.RandomStatements.Named;

/** Writes a game of turns. */
final class RandomTurnGame extends RulesDraft {
    boolean scored;
    /** The type of a score that is a word or a list. */
    Type ordinal;

    private boolean hasParts;
    private boolean partisan;
    private boolean hasDrawn;
    /** Who wins endless play: 1 for first, and -1 for second. */
    private int endlessSign;

    RandomTurnGame(long seed, int safePerRisky) {
        super(seed, safePerRisky);
        course = dice.pick(
                List.of(Course.SHRINKING, Course.SHRINKING, Course.FUELLED, Course.FUELLED, Course.WANDERING));
    }

    String write() {
        hasParts = dice.oneIn(course == Course.WANDERING ? 5 : 3);
        endlessSign = ordinal == null && (course == Course.WANDERING || dice.oneIn(4)) ? dice.between(-1, 1) : 0;
        replacements.add("starts = [first, second][i % 2]");
        partisan = dice.oneIn(3);
        if (dice.oneIn(3)) {
            line("players Ann, \"Bo b\", Tie");
        }
        preamble();
        if (dice.oneIn(4)) {
            line(filled("starts first if $b else second"));
        }
        boolean normal = hasParts ? play(this::parts) : play(this::wholePosition);
        if (endlessSign != 0 || dice.oneIn(8)) {
            line("forever: " + List.of("second wins", "draw", "first wins").get(endlessSign + 1));
        }
        prints(normal);
        return text();
    }

    private void parts() {
        NaivePiece piece = dice.oneIn(2) ? NaivePiece.HEAP : dice.pick(NaivePiece.ALL);
        line("given pieces: " + dice.pick("list", "bag") + "(1..2) of " + piece.input());
        line(course == Course.FUELLED ? "parts (p, fuel) in [(x, 2) for x in pieces]" : "parts p in pieces");
        offer("p", piece);
        if (dice.oneIn(4)) {
            line("symmetry none: p = same(p)");
        }
    }

    /** Writes the position, the moves and the endings, and tells whether the game is impartial and in normal play. */
    private boolean play(Runnable position) {
        List<String> endings = new ArrayList<>();
        values.scoped(() -> {
            position.run();
            if (partisan) {
                values.offer("me", Type.PLAYER);
                values.offer("[1, 2][other]", Type.INT);
            }
            for (int i = dice.between(1, 3); i > 0; i--) {
                line(values.scoped(this::move));
            }
            if (dice.oneIn(4)) {
                line(filled(dice.pick("show $w", "show [$w, $w]")));
            }
            boolean needsEnds = course == Course.WANDERING && (scored || chance);
            while (dice.oneIn(4) || (needsEnds && endings.isEmpty())) {
                endings.add("end if "
                        + (needsEnds
                                ? reading() + " % 3 == " + dice.between(0, 2) + filled(" and $b")
                                : filled("$i == $i % 3 and $b"))
                        + ": " + result(!hasParts));
            }
            if (scored && (needsEnds || ordinal != null)) {
                endings.add("stuck: " + score(!hasParts));
            } else if (dice.oneIn(3)) {
                endings.add("stuck: " + result(!hasParts));
            }
            return "";
        });
        endings.forEach(this::line);
        return !partisan && !scored && !chance && endings.isEmpty() && course != Course.WANDERING;
    }

    private String result(boolean mayRead) {
        if (scored) {
            return dice.oneIn(4) ? "draw" : score(mayRead);
        }
        return mayRead && dice.oneIn(4)
                ? filled("$p wins")
                : dice.pick("me wins", "me wins", "other wins", "other wins", "first wins", "second wins", "draw");
    }

    private String score(boolean mayRead) {
        if (ordinal == null) {
            return "score " + (mayRead ? "(" + reading() + filled(" + $i) % 9 - 4") : dice.between(-3, 3));
        }
        String number = mayRead ? reading() : dice.pick("1", "setting", "[0, 2][me]");
        String start = ordinal.equals(Type.WORD) ? "\"{@}\"" : ordinal.isFlat() ? "[@]" : "[(@, 0)]";
        return "score " + start.replace("@", number) + (mayRead ? " + " + values.of(ordinal, 1) : "");
    }

    private String move() {
        Named target = dice.pick(state);
        String[] shrinking = shrinking(target);
        boolean shrinks = course == Course.SHRINKING || (course == Course.WANDERING && dice.oneIn(2));
        String head = shrinks ? shrinking[0] : "for k in " + dice.pick("0..1", "1..2", "[2, 0, 2]", "1..setting");
        bindsOneInt &= !head.contains("for j");
        values.offer("k", Type.INT);
        if (course == Course.FUELLED) {
            head = "if fuel > 0 " + head;
        }
        if (dice.oneIn(3)) {
            head += filled(partisan && dice.oneIn(2) ? " if me == first or $b" : " if $b or $i % 2 == 0");
        }
        List<String> body = new ArrayList<>();
        if (shrinks) {
            body.add(shrinking[1]);
        } else {
            body.addAll(block(2));
        }
        if (chance && (!hasDrawn || dice.oneIn(2))) {
            hasDrawn = true;
            body.replaceAll(line -> "    " + line);
            body.add(0, "if " + dice.pick("chance(0..2) > 0", "chance(0..abs(k) % 3) == 0", "heads(2) == 1") + ":");
            if (course == Course.WANDERING && dice.oneIn(2)) {
                body.add("else: " + dice.pick("again", block(0).get(0).replaceFirst("^if [^:]*: .*", "again")));
            }
        }
        if (course == Course.FUELLED) {
            body.add("fuel -= 1");
        }
        extras(body, target);
        return withBody("move m " + head, body);
    }

    private void extras(List<String> body, Named target) {
        if (scored && ordinal == null && course == Course.WANDERING && !dice.oneIn(chance ? 3 : 10)) {
            if (endlessSign != 0 && !dice.oneIn(3)) {
                String points = dice.pick("1", "abs(k) % 2", reading() + " % 3", chance ? "chance(0..1)" : "setting");
                body.add("gain " + points + " * [" + endlessSign + ", " + -endlessSign + "][me]");
            }
        } else if (scored && ordinal == null) {
            body.add(dice.oneIn(2) ? 0 : body.size(), dice.pick("gain k", "gain 1", "gain k % 2 - setting"));
            if (dice.oneIn(2)) {
                body.add(drawing("gain $i % 7 - 2"));
            }
        }
        if ((partisan || chance) && dice.oneIn(3)) {
            body.add(drawing("if $b: again"));
        }
        if (hasParts && course != Course.WANDERING && dice.oneIn(2)) {
            String part = course == Course.FUELLED ? "(p, fuel)" : "p";
            String pieces = NaivePiece.HEAP.equals(target.piece()) && course == Course.SHRINKING
                    ? dice.pick("[p / 2, p - p / 2]", "[p / 2] * (k % 3)", "[x for x in [p - 1, 1] if 0 < x <= p]")
                    : dice.pick("[]", "[@]", course == Course.FUELLED ? "[@, @]" : "bag([@])")
                            .replace("@", part);
            body.add((dice.oneIn(2) ? drawing("if $b: ") : "") + "split " + pieces);
        }
    }

    private void prints(boolean normal) {
        if (bindsOneInt && !chance && dice.oneIn(5)) {
            line(hasParts ? "played [(0, 1)] * (setting % 2)" : "played [1] * setting");
            line("print points");
        }
        RandomPrints prints = new RandomPrints(dice, values, replacements);
        if (chance) {
            prints.ofExpectations();
        } else if (ordinal != null) {
            prints.ofWords();
        } else if (scored) {
            prints.ofPoints();
        } else {
            prints.ofWins(normal);
        }
        if (bindsOneInt) {
            prints.best();
        }
        prints.lines.forEach(this::line);
    }
}
