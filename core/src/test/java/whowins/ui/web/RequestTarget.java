package whowins.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import whowins.Budget;
import whowins.fuzz.Target;
import whowins.ui.report.FailureJson;
import whowins.ui.report.JsonWriter;

/** A request's body, given to its task without a server. The field {@code task} stands for the route. */
public final class RequestTarget implements Target {
    private static final String TAKE = "rules=given n: 0..99%0Amove take for k in 1..min(3, n): n -= k";
    private static final String BOTH =
            "rules=given n: 0..3%0Aboth for a in 1..2 for b in 1..2 if n > 0: gain a, b * a; n -= 1";

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "task=rules&" + TAKE,
                        "task=input&position=n = 5&" + TAKE,
                        "task=judge&input=7%0D%0A&" + TAKE,
                        "task=solve&position=n%3D[1, 2][0],&" + TAKE,
                        "task=explore&position=9&moves=0+1&" + TAKE,
                        "task=explore&position=second to move: n = 9&moves=best&explain=true&from=1&most=1&find=2&"
                                + TAKE,
                        "task=play&position=2&moves=1+0+1&side=both&advice=values&seed=1+2&" + BOTH,
                        "task=play&position=9&moves=0&side=first&seed=1&" + TAKE,
                        "task=play&position=2&moves=1&side=second&seed=1&" + BOTH,
                        "task=explore&position=2&moves=0+1&" + BOTH,
                        "task=table&ranges=i=0..3 j=0..2 n=i%2Bj&show=grundy&" + TAKE,
                        "task=check&claim=winner == second iff n %25 4 == 1&" + TAKE)
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void use(byte[] bytes, Budget budget) throws IOException {
        try {
            RequestForm form = RequestForm.read(new ByteArrayInputStream(bytes));
            Routes.Handler task = Routes.named(form.text("task"));
            if (task != null) {
                JsonWriter.of(json -> task.run(new PageJob(form, budget, new BoundedText(1 << 20)), json));
            }
        } catch (RequestRefused refusal) {
            assertThat(FailureJson.refused(refusal.getMessage())).contains("\"refused\"");
        }
    }
}
