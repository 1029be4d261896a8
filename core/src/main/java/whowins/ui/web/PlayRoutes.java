package whowins.ui.web;

import java.util.List;
import java.util.Locale;
import whowins.Solution;
import whowins.facade.PageFacade;
import whowins.tools.play.Match;
import whowins.tools.play.MovePage;
import whowins.ui.report.JsonWriter;
import whowins.ui.report.PlayJson;
import whowins.ui.report.SolutionJson;

/** The routes that follow moves. They replay them from the start, so the server holds no tables between clicks. */
final class PlayRoutes {
    private PlayRoutes() {}

    static void explore(PageJob job, JsonWriter json) {
        RequestForm form = job.form();
        PageFacade.Explored explored = new PageFacade(job.budget())
                .explore(form.game(), form.words("position"), picks(form), range(form), form.isSet("explain"));
        PlayJson.write(json, explored.walk());
        json.put("printed", explored.printed());
        Solution solution = explored.solution();
        if (solution != null) {
            json.object("solution", () -> SolutionJson.write(json, solution, false));
        }
    }

    static void play(PageJob job, JsonWriter json) {
        RequestForm form = job.form();
        long[] seeds = form.integers("seed");
        int side = List.of("first", "second", "both").indexOf(form.choice("side", "first", "second", "both"));
        PlayJson.Advice advice = PlayJson.Advice.valueOf(
                form.choice("advice", "hint", "none", "values").toUpperCase(Locale.ROOT));
        MovePage.Range range = range(form);
        new PageFacade(job.budget())
                .replay(
                        form.game(),
                        form.words("position"),
                        side,
                        seeds.length == 0 ? new long[] {1} : seeds,
                        picks(form),
                        match -> PlayJson.write(json, match, range, advice));
    }

    private static long[] picks(RequestForm form) {
        return form.words("moves").stream()
                .mapToLong(word -> word.equals(PlayJson.BEST) ? MovePage.BEST : RequestForm.integer("moves", word))
                .toArray();
    }

    private static MovePage.Range range(RequestForm form) {
        return new MovePage.Range(
                form.integer("from", 0, Long.MAX_VALUE, 0),
                (int) form.integer("most", 1, Match.MOST_MOVES, Match.MOST_MOVES),
                form.text("find"));
    }
}
