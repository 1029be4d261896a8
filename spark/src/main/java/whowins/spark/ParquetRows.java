package whowins.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetOutputFormat;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.jspecify.annotations.Nullable;

/**
 * Rows as Parquet: a key's first word, its other words if it can have any, and the value if it is known. Sorted keys are stored as differences. These are
 * Parquet's own streams, since a {@code Dataset} does not keep a file to a partition, nor its rows in order.
 */
public final class ParquetRows {
    private static final String SCHEMA = "whowins.schema";
    private static final int ROW_GROUP_BYTES = 1 << 24;

    private ParquetRows() {}

    /** The settings for {@link ParquetOutputFormat}. */
    static Configuration forWriting(Configuration hadoop, boolean hasOneWordKeys, boolean hasValues) {
        Configuration settings = new Configuration(hadoop);
        settings.set(
                SCHEMA,
                "message position { required int64 key; " + (hasOneWordKeys ? "" : "repeated int64 rest; ")
                        + (hasValues ? "required int64 value; }" : "}"));
        settings.set(ParquetOutputFormat.WRITE_SUPPORT_CLASS, Encoder.class.getName());
        settings.set(ParquetOutputFormat.COMPRESSION, "zstd");
        settings.set(ParquetOutputFormat.WRITER_VERSION, "v2");
        settings.set(ParquetOutputFormat.JOB_SUMMARY_LEVEL, "NONE");
        settings.setBoolean(ParquetOutputFormat.ENABLE_DICTIONARY, false);
        settings.setInt(ParquetOutputFormat.BLOCK_SIZE, ROW_GROUP_BYTES);
        return settings;
    }

    /** Writes rows. It is public for Parquet, which makes one by name. */
    public static final class Encoder extends WriteSupport<KeyedValue> {
        private @Nullable RecordConsumer consumer;
        private int valueField;

        @Override
        @SuppressWarnings("deprecation") // Parquet still requires it.
        public WriteContext init(Configuration settings) {
            MessageType schema = MessageTypeParser.parseMessageType(settings.get(SCHEMA));
            valueField = schema.containsField("value") ? schema.getFieldIndex("value") : -1;
            return new WriteContext(schema, Map.of());
        }

        @Override
        public void prepareForWrite(RecordConsumer target) {
            consumer = target;
        }

        @Override
        public void write(KeyedValue row) {
            RecordConsumer out = Objects.requireNonNull(consumer);
            long[] key = row.key();
            out.startMessage();
            out.startField("key", 0);
            out.addLong(key[0]);
            out.endField("key", 0);
            if (key.length > 1) {
                out.startField("rest", 1);
                for (int i = 1; i < key.length; i++) {
                    out.addLong(key[i]);
                }
                out.endField("rest", 1);
            }
            if (valueField >= 0) {
                out.startField("value", valueField);
                out.addLong(row.value());
                out.endField("value", valueField);
            }
            out.endMessage();
        }
    }

    /** The rows of one file, in order, column by column. */
    static final class Scan implements Iterator<KeyedValue>, AutoCloseable {
        private final String name;
        private final ParquetFileReader file;
        private @Nullable ColumnReader heads;
        private @Nullable ColumnReader rest;
        private @Nullable ColumnReader values;
        private long[] words = new long[8];
        private long leftInGroup;
        private long left;

        Scan(String name, Configuration hadoop) {
            this.name = name;
            try {
                Path path = new Path(name);
                file = ParquetFileReader.open(
                        HadoopInputFile.fromPath(path, hadoop),
                        HadoopReadOptions.builder(hadoop, path)
                                .usePageChecksumVerification(true)
                                .build());
            } catch (IOException | RuntimeException e) {
                throw new Unreadable(name, e);
            }
            left = file.getRecordCount();
        }

        int size() {
            return Math.toIntExact(file.getRecordCount());
        }

        @Override
        public boolean hasNext() {
            return left > 0;
        }

        @Override
        public KeyedValue next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            } else if (leftInGroup == 0) {
                openGroup();
            }
            left--;
            leftInGroup--;
            words[0] = take(Objects.requireNonNull(heads));
            int length = 1;
            if (rest != null && rest.getCurrentDefinitionLevel() == 0) {
                rest.consume();
            } else if (rest != null) {
                do {
                    words = length == words.length ? Arrays.copyOf(words, 2 * length) : words;
                    words[length++] = take(rest);
                } while (rest.getCurrentRepetitionLevel() > 0);
            }
            return new KeyedValue(Arrays.copyOf(words, length), values == null ? 0 : take(values));
        }

        @Override
        public void close() {
            try {
                file.close();
            } catch (IOException e) {
                throw new Unreadable(name, e);
            }
        }

        private static long take(ColumnReader column) {
            long word = column.getLong();
            column.consume();
            return word;
        }

        private void openGroup() {
            try {
                PageReadStore group = file.readNextRowGroup();
                MessageType schema = file.getFileMetaData().getSchema();
                ColumnReadStore store = new ColumnReadStoreImpl(
                        group,
                        new GroupRecordConverter(schema).getRootConverter(),
                        schema,
                        file.getFileMetaData().getCreatedBy());
                Map<String, ColumnReader> columns = schema.getColumns().stream()
                        .collect(Collectors.toMap(column -> column.getPath()[0], store::getColumnReader));
                heads = columns.get("key");
                rest = columns.get("rest");
                values = columns.get("value");
                leftInGroup = group.getRowCount();
            } catch (IOException | RuntimeException e) {
                throw new Unreadable(name, e);
            }
        }
    }

    /** A file of a layer is missing or damaged. */
    static final class Unreadable extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        Unreadable(String file, Exception cause) {
            super(
                    "cannot read " + file + ": " + cause.getMessage()
                            + "\n  If the work folder is damaged, delete it or name another.",
                    new IOException(cause));
        }
    }
}
