package dev.proviso.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these tables a slash ends a line. */
class LogFormatTest {
  private static final String EXACTLY =
      "LongestDelay(\"a\", \"b\") = 1250 ms && Highest(\"v\") = 2.5";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,event,value/1,a,/2.25,b,/3,v,2.5",
        "\uFEFFtime,event,value\r/1,a\r/2.25,b\r/3,v,2.5\r/",
        "time,event,value\r1,a\r2.25,b\r3,v,2.5\r",
        "Time;Event;Value/1;a;/2,25;b;/3;v;2,5/;;/",
        "Bench 3, Monday/Time, 12:30//event\ttime\tv/a\t1\t/b\t2.25\t2.5",
        "\"time\", \"event\", \"v\", \"note\"/ 1 , \"a\" ,,\"x, y\"/\"2.25\",b,25e-1,n.a.",
        "# time,event,v/# a remark/1e0,a,/+2.2500000000000004,b,2.5",
        "time (ms),event,v/1000,a/2250,b,2.5",
        "time_ns,event,v/1798761601000000000,a/1798761602250000000,b,2.5",
        "time,event,v/1798761600.999999999,a/1798761602.249999999,b,2.5",
        "time,event,v/-1,a/0.24999999999999997,b,2.5",
        "time,event,v/1,a/time,event,v/2.25,b,2.5",
        "time,event,v,,/1,a,,,/2.25,b,2.5,,",
        "id,time,event,v/#1,1,a,/# a remark, \"open/#---/#note,,,/#id,time,event,v/#2,2.25,b,2.5",
        "event,time,v/# a remark/a,1,/#3,2,2.5/b,2.25,",
        "time,event,value,note/1,a/2.25,b,,late/3,v,2.5",
        "time;event;v/1,000;a;/2,250;b;2,5",
        "time;event;v/1.000;a;/2.250;b;2.5"
      })
  void aLogAsPeopleSaveItGivesTheSameResult(String text) {
    assertThat(Logs.decide(EXACTLY, 0, text.replace('/', '\n'))).isEqualTo("holds");
  }

  @Test
  void aLogMayHaveOnlySignals() {
    assertThat(Logs.decide(EXACTLY, 0, "time,event\n1,a\n2.25,b", "time,v,w\n0,2.5,off"))
        .isEqualTo("holds");
  }

  @Test
  void rowsMayBeOutOfOrderByTwiceTheSkew() {
    assertThat(Logs.decide("Sporadic(\"a\", 1 ms)", Logs.MS, Logs.csv("a@0 a@10 b@8 b@12 a@14")))
        .isEqualTo("holds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          / | log1:1:1: | the trace is empty
          when,what/1,a | log1:1:1: | no row names the columns time and event
          time,name/1,a | log1:1:1: | no column is named event
          time,event,event/1,a,b | log1:1:1: | two columns are named 'event'
          time,event/1,5,a | log1:2:1: | the row has 3 fields and the header 2
          time,event/"1,250",a | log1:2:1: | could mark decimals or thousands
          time;event/1,5;a/1.250;b | log1:3:1: | use one mark
          time,event/12:30:01,a | log1:2:1: | expected a time in decimal seconds
          time,event/1e,a | log1:2:1: | expected a time in decimal seconds
          time,event/ms,/1,a | log1:2:1: | a row of units belongs in the header
          time,event/1,\033[1ma | log1:2:1: | control characters
          time,event/,a | log1:2:1: | the row has no time
          time,event/2,a/1,b | log1:3:1: | the time goes back from 2 s to 1 s
          time,event/1,a/2 | log1:3:1: | was the file cut short
          time,event/1,a/2,"b | log1:3:1: | a quote is not closed
          time,event/0,a/99999999,b | log1:3:1: | more than the limit of 100 days
          time,v/0,1/#NUM!,500/2,1 | log1:3:1: | a remark starts with # and a space
          v,time/1,0/#NUM!,1/1,2 | log1:3:1: | in the column v: expected a number
          id,time,event/# 1,0,a | log1:2:1: | starts like a remark but has a time
          id,time,event/#1,0,"a | log1:2:1: | a quote is not closed
          time,event,value/0,v,1/1,,130 | log1:3:1: | a value, but no event
          time,a,v/0,1,100/1,130 | log1:3:1: | the row has 2 fields and the header 3
          time,event,v/0,a,100/1,130 | log1:3:1: | the row has 2 fields and the header 3
          time;v/0;100/1;1.250/2;7 | log1:3:1: | could mark decimals or thousands
          time;v/0;100/1;1,250/2;2,500 | log1:3:1: | could mark decimals or thousands
          time,event,v/1,a,NaN | log1:2:1: | in the column v: expected a number
          time,event,v/1,a,1e999 | log1:2:1: | is too large
          """)
  void aFaultIsLocatedAndNamed(String text, String place, String cause) {
    assertThatThrownBy(() -> Logs.decide(EXACTLY, 0, text.replace('/', '\n')))
        .isInstanceOfSatisfying(
            BadInputException.class,
            bad ->
                assertThat(bad.diagnostics().get(0).toString()).startsWith(place).contains(cause));
  }
}
