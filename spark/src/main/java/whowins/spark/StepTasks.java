package whowins.spark;

import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;

/** What the tasks of one step share: the game, the file system, and a way to report a fault. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StepTasks(
        GameSpec spec,
        long[] keyFormat,
        Broadcast<SerializableConfiguration> hadoop,
        CollectionAccumulator<TaskFault> faults)
        implements Serializable {

    KeyRules newRules() {
        LayeredGame game = LayeredGame.of(spec);
        if (!Arrays.equals(game.format.description(), keyFormat)) {
            throw new IllegalStateException("an executor compiled other keys than the driver; it may lack memory");
        }
        return game.newRules();
    }

    /** The file is closed when the task ends. */
    ParquetRows.Scan scan(String file) {
        ParquetRows.Scan rows = new ParquetRows.Scan(file, hadoop.value().value());
        TaskCompletionListener closing = task -> rows.close();
        TaskContext.get().addTaskCompletionListener(closing);
        return rows;
    }

    /** Returns false, as a sender that gives up does. */
    boolean report(TaskFault.Cause cause, long[] key) {
        faults.add(new TaskFault(cause, key.clone()));
        return false;
    }
}
