package whowins.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times whole processes, checks their answers, and prints the tables of the performance page. Run by bench/run. */
public final class Benchmark {
    private static final List<String> SECTIONS = List.of(
            "speed",
            "start",
            "export",
            "boards",
            "partisan",
            "connect-four",
            "saved",
            "pig",
            "transformed",
            "growth",
            "matrix",
            "heap",
            "check",
            "package",
            "spark");
    private static final String FOUNDING = "core/src/test/resources/founding/";
    private static final List<String> FOUNDING_INPUTS =
            List.of("game31.sample", "game31.every", "undercut.sample", "undercut.full", "letters.full");
    private static final int RUNS = 3;
    private static final int SPARK_HEAP = 512;

    private record Timing(double seconds, double megabytes, String out) {
        long number(String key) {
            Matcher found = Pattern.compile("\"" + key + "\":(\\d+)").matcher(out);
            require(found.find(), "no " + key + " in " + out);
            return Long.parseLong(found.group(1));
        }
    }

    private final Path scratch;
    private double yardstick;

    private Benchmark(Path scratch) {
        this.scratch = scratch;
    }

    public static void main(String[] sections) throws IOException, InterruptedException {
        Benchmark benchmark = new Benchmark(Files.createDirectories(Path.of("target/benchmark")));
        benchmark.time("./whowins --version");
        for (String section : sections.length == 0 ? SECTIONS : List.of(sections)) {
            System.out.println("\n## " + section + "\n");
            switch (section) {
                case "speed" -> benchmark.speed();
                case "start" -> benchmark.start();
                case "export" -> benchmark.exported();
                case "boards" -> benchmark.boards();
                case "partisan" -> benchmark.partisan();
                case "connect-four" -> benchmark.connectFour();
                case "saved" -> benchmark.saved();
                case "pig" -> benchmark.pig();
                case "transformed" -> benchmark.transformed();
                case "growth" -> benchmark.growth();
                case "matrix" -> benchmark.matrix();
                case "heap" -> benchmark.heap();
                case "check" -> benchmark.check();
                case "package" -> benchmark.problemPackage();
                case "spark" -> benchmark.spark();
                default -> throw new IllegalArgumentException("the sections are " + SECTIONS);
            }
        }
    }

    private void speed() throws IOException, InterruptedException {
        heading("workload", "ratio", "ratio on one thread");
        List<String> names = List.of("squares", "stones", "chomp", "cram", "letters", "pursuit");
        double[] products = {1, 1};
        for (String name : names) {
            double[] ratios = ratios(name);
            Arrays.setAll(products, i -> products[i] * ratios[i]);
        }
        row("geometric mean", Math.pow(products[0], 1.0 / names.size()), Math.pow(products[1], 1.0 / names.size()));
        ratios("wythoff");
    }

    /** Prints and returns the median ratios to the C++ run that follows, on all threads and on one. */
    private double[] ratios(String name) throws IOException, InterruptedException {
        String stem = "bench/speed/" + name;
        String theirs = cpp(name);
        double[][] ratios = new double[2][RUNS];
        for (int run = 0; run < RUNS; run++) {
            Timing shared = time("./whowins judge " + stem + ".game < " + stem + ".in");
            Timing alone = time("./whowins judge --threads 1 " + stem + ".game < " + stem + ".in");
            String expected = Files.readString(Path.of(stem + ".ans"));
            require(shared.out().equals(expected) && alone.out().equals(expected), "wrong answer for " + name);
            double seconds = time(theirs).seconds();
            ratios[0][run] = shared.seconds() / seconds;
            ratios[1][run] = alone.seconds() / seconds;
        }
        Arrays.stream(ratios).forEach(Arrays::sort);
        row(name, ratios[0][RUNS / 2], ratios[1][RUNS / 2]);
        return new double[] {ratios[0][RUNS / 2], ratios[1][RUNS / 2]};
    }

    private void start() throws IOException, InterruptedException {
        heading("input", "s", "MB");
        for (String name : FOUNDING_INPUTS) {
            String stem = FOUNDING + name;
            String options = name.startsWith("undercut") ? "JAVA_OPTS=-Xmx16m " : "";
            Timing ours =
                    median(options + "./whowins judge " + name.substring(0, name.indexOf('.')) + " < " + stem + ".in");
            require(ours.out().equals(Files.readString(Path.of(stem + ".ans"))), "wrong answer for " + name);
            row(name, ours.seconds(), (long) ours.megabytes());
        }
    }

    private void exported() throws IOException, InterruptedException {
        heading("input", "C++ s", "C++ MB", "Java s", "Java MB");
        for (String name : FOUNDING_INPUTS) {
            String export = "./whowins export " + name.substring(0, name.indexOf('.'));
            time(export + " --lang cpp | g++ -O2 -std=c++17 -x c++ -o " + scratch + "/exported -");
            time(export + " --lang java --out " + scratch + "/Main.java && javac " + scratch + "/Main.java");
            Timing cpp = median(scratch + "/exported < " + FOUNDING + name + ".in");
            Timing java = median("java -cp " + scratch + " Main < " + FOUNDING + name + ".in");
            String expected = Files.readString(Path.of(FOUNDING + name + ".ans"));
            require(cpp.out().equals(expected) && java.out().equals(expected), "wrong answer for " + name);
            row(name, cpp.seconds(), (long) cpp.megabytes(), java.seconds(), (long) java.megabytes());
        }
    }

    private void boards() throws IOException, InterruptedException {
        heading("game", "board", "result", "s", "s on one thread", "MB");
        for (String line : Files.readAllLines(Path.of("bench/boards/results.txt"))) {
            String[] words = line.split(" ", -1);
            String call = "./whowins judge bench/boards/%s.game --set width=%s --set height=%s < /dev/null"
                    .formatted((Object[]) words);
            board(call, words[0], words[1] + "x" + words[2], words[3]);
        }
        board("echo 3 3 0 | ./whowins judge dots-and-boxes", "dots-and-boxes", "3x3", "-3");
    }

    private void board(String call, String game, String size, String result) throws IOException, InterruptedException {
        Timing ours = time(call);
        Timing alone = time(call + " --threads 1");
        for (Timing timing : List.of(ours, alone)) {
            require(
                    timing.out().matches("(?s)(.* )?" + result + "\\.?\n"),
                    "not the published result: " + timing.out());
        }
        row(game, size, result, ours.seconds(), alone.seconds(), (long) ours.megabytes());
    }

    private void partisan() throws IOException, InterruptedException {
        heading("game", "input", "answer", "s", "MB");
        String stalks = "8 BRBRBBRRBR RBBRBRRBRB BBRBRRBRBB RRBRBBRBRB BRRRBBBRBR RBRBRBRBBB BRBBRRBRRB RBBBRRRBRR";
        String domineering = "bench/partisan/domineering.game";
        for (List<String> known : List.of(
                List.of("hackenbush", stalks, "Blue"),
                List.of(domineering, "3 4 4", "24"),
                List.of(domineering, "5 5 1", "0"),
                List.of("bench/partisan/clobber.game", "15", "N"))) {
            Timing ours = median("echo " + known.get(1) + " | ./whowins judge " + known.get(0));
            require(ours.out().strip().equals(known.get(2)), "not the known answer: " + ours.out());
            row(known.get(0), known.get(1), known.get(2), ours.seconds(), (long) ours.megabytes());
        }
    }

    private void connectFour() throws IOException, InterruptedException {
        heading("board", "positions", "s", "MB");
        for (long[] board : new long[][] {{4, 4, 161_029}, {5, 4, 3_945_711}, {4, 5, 1_706_255}, {5, 5, 69_763_700}}) {
            Timing ours = time(
                    "./whowins solve connect-four --all --json --set width=" + board[0] + " --set height=" + board[1]);
            require(ours.number("positions") == board[2], "not the published count: " + ours.number("positions"));
            row(board[0] + "x" + board[1], board[2], ours.seconds(), (long) ours.megabytes());
        }
    }

    private void saved() throws IOException, InterruptedException {
        heading("search", "s", "s with a new table", "MB of file", "s to judge from it", "s to solve from it");
        String five = "connect-four --set width=5 --set height=5";
        saved("Connect Four 5x5, `solve --all`", five, "solve " + five + " --all", "3322");
        saved("Wythoff 2000 3000, `solve`", "wythoff", "solve wythoff 2000 3000", "2000 3000");
    }

    /** The file is asked about a position that the search has valued, with no room to search again. */
    private void saved(String title, String game, String search, String position)
            throws IOException, InterruptedException {
        Path file = scratch.resolve("saved.table");
        String table = " --table " + file;
        Files.deleteIfExists(file);
        Timing plain = time("./whowins " + search);
        Timing saving = time("./whowins " + search + table);
        require(saving.out().equals(plain.out()), "the table changes the result: " + saving.out());
        String judge = "echo " + position + " | ./whowins judge " + game;
        Timing judged = median(judge + " --max-positions 1" + table);
        require(judged.out().equals(time(judge).out()), "the table differs from the search");
        Timing solved = median("./whowins solve " + game + " " + position + table);
        row(title, plain.seconds(), saving.seconds(), Files.size(file) >> 20, judged.seconds(), solved.seconds());
    }

    private void pig() throws IOException, InterruptedException {
        heading("goal of Pig", "s", "MB");
        Timing ours = median("echo 100 | ./whowins judge pig");
        require(ours.out().strip().equals("0.5306"), "not the published chance: " + ours.out());
        row(100, ours.seconds(), (long) ours.megabytes());
    }

    private void transformed() throws IOException, InterruptedException {
        heading("rules", "n", "s", "MB");
        for (String known :
                List.of("ends 3000 1500", "path 200000 first", "heaps 299 second", "halves 1000000 500000")) {
            String[] words = known.split(" ", -1);
            Timing ours = median("echo " + words[1] + " | ./whowins judge bench/transformed/" + words[0] + ".game");
            require(ours.out().strip().equals(words[2]), "not the known answer: " + ours.out());
            row(words[0], Long.parseLong(words[1]), ours.seconds(), (long) ours.megabytes());
        }
    }

    private void growth() throws IOException, InterruptedException {
        heading("rules", "positions", "solver's s", "table bytes a position", "MB");
        for (String name : List.of("search", "hashed", "grundy", "points", "retrograde", "sums")) {
            for (int scale : new int[] {1, 10}) {
                int length = (name.equals("sums") ? 400 : 2000) * scale;
                Timing ours =
                        time("./whowins solve bench/growth/" + name + ".game 2000 " + length + " --all --stats --json");
                double seconds = Double.parseDouble(ours.out().replaceAll("(?s).*\"seconds\":([^,}]+).*", "$1"));
                long positions = ours.number("positions");
                row(name, positions, seconds, (double) ours.number("bytes") / positions, (long) ours.megabytes());
            }
        }
        System.out.println();
        heading("cases of game31", "s", "MB");
        for (long cases : new long[] {100_000, 1_000_000}) {
            Timing ours = time("yes 3566 | head -n " + cases + " | ./whowins judge game31 | wc -l");
            require(Long.parseLong(ours.out().strip()) == cases, "not every case was answered");
            row(cases, ours.seconds(), (long) ours.megabytes());
        }
    }

    private void matrix() throws IOException, InterruptedException {
        heading("random matrix, -100 to 100", "s", "yardsticks");
        for (int size : new int[] {400, 1000}) {
            Random random = new Random(size);
            List<String> rows = IntStream.range(0, size)
                    .mapToObj(row -> random.ints(size, -100, 101)
                            .mapToObj(String::valueOf)
                            .collect(Collectors.joining(",")))
                    .toList();
            String call = "./whowins matrix --json " + Files.write(scratch.resolve(size + ".csv"), rows);
            Timing ours = size < 1000 ? median(call) : time(call);
            row(size + "x" + size, ours.seconds(), ours.seconds() / yardstick());
        }
    }

    private void heap() throws IOException, InterruptedException {
        heading("heap", "s", "yardsticks");
        for (String work :
                List.of("0.6 --upto 1048576", "0.007 --upto 262144", "grundy --upto 1048576", "0.354", "0.376")) {
            Timing ours = median("./whowins heap --json " + work);
            require(work.contains("upto") || ours.out().contains("\"proved\":true"), "no period for " + work);
            row(work, ours.seconds(), ours.seconds() / yardstick());
        }
    }

    private void check() throws IOException, InterruptedException {
        heading("check", "cases", "s", "cases a second");
        Timing ours = median("./whowins check take-three --json --claim 'winner == first iff n % 4 != 0'");
        row("take-three", ours.number("cases"), ours.seconds(), (long) (ours.number("cases") / ours.seconds()));
    }

    /** The command fails unless each of the four faulty programs does. */
    private void problemPackage() throws IOException, InterruptedException {
        heading("source", "s", "MB");
        String command = "./whowins package bench/package/sweep.game --force --out " + scratch + "/sweep";
        for (int fault = 0; fault <= 4; fault++) {
            time("g++ -O2 -std=c++17 -DFAULT=" + fault + " -o " + scratch + "/sweep" + fault
                    + " bench/package/sweep.cpp");
            command += fault == 0 ? "" : " --wrong " + scratch + "/sweep" + fault;
        }
        for (String source : List.of(
                "--trust 'grundy == xor((x + l - 1) % (l + r) / l for x in a)'", "--solution " + scratch + "/sweep0")) {
            Timing ours = median(command + " " + source);
            row(source.substring(0, source.indexOf(' ')), ours.seconds(), (long) ours.megabytes());
        }
    }

    /** Each run starts from nothing, and is held against the published count and the single-machine search. */
    private void spark() throws IOException, InterruptedException {
        time("./whowins-spark --help");
        heading("board", "run", "positions", "s", "MB", "us a position", "bytes a position on disk");
        Timing small = layers(4, 3_945_711, false);
        Timing cluster = layers(4, 3_945_711, true);
        require(cluster.out().equals(small.out()), "the cluster differs from local mode: " + cluster.out());
        Timing large = layers(5, 69_763_700, false);
        String alone = " ./whowins solve connect-four --all --set width=5 --set height=5 '' 2>&1";
        require(
                time("JAVA_OPTS=-Xmx" + SPARK_HEAP + "m" + alone + " || true")
                        .out()
                        .contains("limit of memory"),
                "the single-machine search fits Spark's heap");
        int heap = SPARK_HEAP;
        do {
            heap += 128;
        } while (time("JAVA_OPTS=-Xmx" + heap + "m" + alone + " || true").out().contains("limit of memory"));
        System.out.printf(
                "%nOn 5x5 Spark has a heap of %d MB; solve --all fails with %d and ends with %d.%n%n",
                SPARK_HEAP, heap - 128, heap);

        // The difference of the two boards leaves out most of the fixed cost. Work grows with the moves, and so with
        // the columns.
        double micros =
                1e6 * (large.seconds() - small.seconds()) / (large.number("positions") - small.number("positions"));
        int cores = Runtime.getRuntime().availableProcessors();
        double bytes = bytesOfLayers() / large.number("positions");
        System.out.printf(
                Locale.ROOT, "One more position costs %.2f us on %d cores, and %.2f bytes.%n%n", micros, cores, bytes);
        // Disk grows with the bits of a key: two for each cell, and the mover.
        heading("estimate for", "positions", "core-hours", "GB of layers");
        for (long[] board : new long[][] {{6, 5, 2_818_972_642L}, {7, 6, 4_531_985_219_092L}}) {
            row(
                    board[0] + "x" + board[1],
                    board[2],
                    board[2] * micros * cores * board[0] / 5 / 3.6e9,
                    board[2] * bytes * (2 * board[0] * board[1] + 1) / 51 / 1e9);
        }
    }

    /** Connect Four with five columns. The table is written by a second run, which finds the layers solved. */
    private Timing layers(int height, long positions, boolean isOnCluster) throws IOException, InterruptedException {
        String folder = scratch + "/spark";
        String game = " connect-four --set width=5 --set height=" + height;
        String local = "JAVA_OPTS=-Xmx" + SPARK_HEAP + "m ./whowins-spark --work " + folder + "/layers";
        time("rm -rf " + folder);
        Timing ours = time((isOnCluster ? "bench/spark/cluster " + folder + " --partition-size 100000" : local) + game
                + " --json '' 2>" + scratch + "/spark.log");
        require(ours.number("positions") == positions, "not the published count: " + ours.out());
        require(ours.out().contains("\"winner\":\"nobody\""), "not the published draw: " + ours.out());
        row(
                "5x" + height,
                isOnCluster ? "two workers, one killed" : "local",
                positions,
                ours.seconds(),
                isOnCluster ? "" : (Object) (long) ours.megabytes(),
                1e6 * ours.seconds() / positions,
                bytesOfLayers() / positions);

        time(local + game + " --table " + folder + "/table '' 2>" + scratch + "/spark.log");
        String judge = "./whowins judge" + game + " < " + Files.write(scratch.resolve("plays"), randomPlays(height));
        // With no room to search, each answer is the table's.
        String lookedUp =
                time(judge + " --max-positions 1 --table " + folder + "/table").out();
        require(lookedUp.equals(time(judge).out()), "the table differs from the search");
        return ours;
    }

    private double bytesOfLayers() throws IOException, InterruptedException {
        return Double.parseDouble(
                time("du -sb " + scratch + "/spark/layers | cut -f 1").out());
    }

    /** Every opening of 1,000 random games on five columns, as the columns played. */
    private static Set<String> randomPlays(int height) {
        Random random = new Random(height);
        Set<String> plays = new LinkedHashSet<>();
        for (int game = 0; game < 1000; game++) {
            // A bit for each cell, with a spare row above each column.
            long[] discs = new long[2];
            int[] filled = new int[5];
            String play = "";
            for (boolean isWon = false; !isWon && play.length() < 5 * height; ) {
                int column = random.nextInt(5);
                if (filled[column] < height) {
                    long own = discs[play.length() % 2] |= 1L << (column * (height + 1) + filled[column]++);
                    isWon = IntStream.of(1, height, height + 1, height + 2)
                            .anyMatch(step -> (own & (own >> step) & (own >> (2 * step)) & (own >> (3 * step))) != 0);
                    play += column + 1;
                    plays.add(play);
                }
            }
        }
        return plays;
    }

    private double yardstick() throws IOException, InterruptedException {
        yardstick = yardstick > 0 ? yardstick : median(cpp("squares")).seconds();
        return yardstick;
    }

    /** Builds a C++ peer, and returns the command that runs it on its input. */
    private String cpp(String name) throws IOException, InterruptedException {
        Path binary = scratch.resolve(name);
        time("g++ -O2 -std=c++17 -o " + binary + " bench/speed/" + name + ".cpp");
        return binary + " < bench/speed/" + name + ".in";
    }

    private Timing median(String command) throws IOException, InterruptedException {
        List<Timing> runs = new ArrayList<>();
        for (int i = 0; i < RUNS; i++) {
            runs.add(time(command));
        }
        runs.sort(Comparator.comparingDouble(Timing::seconds));
        return runs.get(RUNS / 2);
    }

    private Timing time(String command) throws IOException, InterruptedException {
        Path memory = scratch.resolve("memory");
        Path out = scratch.resolve("out");
        ProcessBuilder process = new ProcessBuilder("time", "-f", "%M", "-o", memory.toString(), "sh", "-c", command)
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        long startedAt = System.nanoTime();
        require(process.start().waitFor() == 0, "failed: " + command);
        double seconds = (System.nanoTime() - startedAt) / 1e9;
        return new Timing(seconds, Long.parseLong(Files.readString(memory).strip()) / 1024.0, Files.readString(out));
    }

    private static void heading(String... names) {
        row((Object[]) names);
        System.out.println("|---".repeat(names.length) + "|");
    }

    private static void row(Object... cells) {
        StringBuilder row = new StringBuilder("|");
        for (Object cell : cells) {
            String text = cell instanceof Double real
                    ? String.format(Locale.ROOT, "%.2f", real)
                    : cell instanceof Long whole ? String.format(Locale.ROOT, "%,d", whole) : cell.toString();
            row.append(' ').append(text).append(" |");
        }
        System.out.println(row);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }
}
