<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category>
      <text>top/Priorwise/Quizzes/Odds and the strength of evidence</text>
    </category>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 01</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Your odds that it will rain tomorrow are 2:7, with the number for rain first. What is your probability of rain?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;There are two cases for and seven against, so rain has &lt;span&gt;2 out of 9&lt;/span&gt;.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>2/7</text>
      <feedback format="html">
        <text>&lt;p&gt;That compares rain with no rain. A probability compares rain with all the cases, for and against together.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>7/9</text>
      <feedback format="html">
        <text>&lt;p&gt;That is the probability of no rain. The first number of the odds is the one for rain.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>2/9</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>2/5</text>
      <feedback format="html">
        <text>&lt;p&gt;That would be the odds if the &lt;em&gt;probability&lt;/em&gt; were 2/7. You have converted in the wrong direction.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="numerical">
    <name>
      <text>odds, question 02</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Of the children brought to a clinic with a fever, 10% have measles. Spots in the mouth appear in 60% of those with
measles, and in 4% of the others. What is the likelihood ratio of the spots, for measles against no measles?&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;15&lt;/strong&gt;.&lt;/p&gt;&lt;p&gt;Divide one likelihood by the other: 60% ÷ 4% = &lt;span&gt;15&lt;/span&gt;. The 10% is the prior, which plays no
part in the ratio.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Suppose that “measles” is true. What is the chance of “spots”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for “measles”: &lt;b&gt;60%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Now suppose that it is false. What is the chance of “spots”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for its rival: &lt;b&gt;4%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Divide the likelihood for “measles” by the other one.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor: &lt;b&gt;60% ÷ 4% = 15&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>15</text>
      <tolerance>0.075</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.066667</text>
      <tolerance>0.000334</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have divided the wrong way round: 4% ÷ 60% = 1/15 ≈ 0.0667. The likelihood for “measles” goes on top.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.56</text>
      <tolerance>0.0028</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have subtracted the likelihoods: 60% − 4% = 14/25 = 0.56. The factor is their ratio: divide.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.625</text>
      <tolerance>0.00313</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior of “measles”: 62.5% = 5/8 = 0.625. The factor is not a probability. It is one likelihood divided by the other.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>1.6667</text>
      <tolerance>0.0084</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior odds: 10% × 60% ÷ (90% × 4%) = 5/3 ≈ 1.67. Those have the prior odds in them. The factor is what the prior odds were multiplied by.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 03</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Your probability that a vase is an antique is 1/5. Its glaze has a likelihood ratio of 3 for antique against copy. What
should your probability be now?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The prior odds are &lt;span&gt;1:4&lt;/span&gt;. Multiplying by 3 gives &lt;span&gt;3:4&lt;/span&gt;,
which is a probability of &lt;span&gt;3/7&lt;/span&gt;.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>3/5</text>
      <feedback format="html">
        <text>&lt;p&gt;You may have multiplied the probability by 3. A ratio multiplies the odds.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>3/7</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>3/4</text>
      <feedback format="html">
        <text>&lt;p&gt;The odds are now 3:4, but that is not yet a probability. Divide 3 by the sum of the two sides.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>3/8</text>
      <feedback format="html">
        <text>&lt;p&gt;You may have started from odds of 1:5. A probability of 1/5 is one for and &lt;em&gt;four&lt;/em&gt; against.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="numerical">
    <name>
      <text>odds, question 04</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Your odds that a bird is a rare warbler, and not a common one, are 1:30. Its song has a likelihood ratio of 8 for the
rare kind, its eye stripe has a ratio of 5, and its habitat has a ratio of 1/4. The findings are independent given each
kind. What is the probability that it is the rare warbler?&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;1/4 = 25%&lt;/strong&gt;.&lt;/p&gt;&lt;p&gt;The ratios multiply to &lt;span&gt;10&lt;/span&gt;. That takes the odds from 1:30 to
&lt;span&gt;1:3&lt;/span&gt;, which is a probability of &lt;span&gt;1/4&lt;/span&gt;.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Write down the odds on “rare” before the evidence, as for:against.&lt;div class="pw-sums"&gt;&lt;div&gt;Prior odds: &lt;b&gt;1:30&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Find each result’s factor, and multiply the factors together.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor of all the evidence: &lt;b&gt;8 × 5 × 1/4 = 10&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Multiply the prior odds by the factor.&lt;div class="pw-sums"&gt;&lt;div&gt;Posterior odds: &lt;b&gt;1:30 × 10 = 1:3&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Turn the odds into a probability: a:b becomes a/(a + b).&lt;div class="pw-sums"&gt;&lt;div&gt;Probability of “rare”: &lt;b&gt;1/3 ÷ (1/3 + 1) = 1/4&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>0.25</text>
      <tolerance>0.00125</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.0082645</text>
      <tolerance>0.0000414</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have gone back to the first prior for the last result (1:30 × 1/4 = 1:120): 1 ÷ (1 + 120) = 1/121 ≈ 0.826%. That forgets what came before. Each posterior is the prior for the next result.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.032258</text>
      <tolerance>0.000162</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the prior of “rare”: 1/31 ≈ 3.23%. That was its chance before the evidence came in. The evidence has moved it.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.21053</text>
      <tolerance>0.00106</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have stopped after the first result (1:30 × 8 = 4:15): 4 ÷ (4 + 15) = 4/19 ≈ 21.1%. Take that posterior as the new prior, and go round again.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.30636</text>
      <tolerance>0.00154</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have added the factors (8 + 5 + 1/4 = 53/4, which gives odds of 53:120): 53 ÷ (53 + 120) = 53/173 ≈ 30.6%. Factors multiply: 8 × 5 × 1/4 = 10.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.32258</text>
      <tolerance>0.00162</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have multiplied the prior probability by the Bayes factor: 1/31 × 10 = 10/31 ≈ 32.3%. The factor multiplies odds. Start from the prior odds, 1:30.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.33333</text>
      <tolerance>0.00167</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have read the new odds, 1:3, as a probability: 1 ÷ 3 = 1/3 ≈ 33.3%. Odds of a:b are the probability a/(a + b), not a/b.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.75</text>
      <tolerance>0.00375</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have found the chance that “rare” is false: 1 − 1 ÷ (1 + 3) = 3/4 = 75%. That answers the opposite question. You want P(rare | song, stripe, habitat).&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.90909</text>
      <tolerance>0.00455</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have taken the factor, 10, for the new odds: 10 ÷ (10 + 1) = 10/11 ≈ 90.9%. That works only from even odds, and these start at 1:30.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 05</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Which of these findings is the strongest evidence that an email is spam?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The word is rare even in spam, but it is &lt;span&gt;8&lt;/span&gt; times as common there as in
genuine email. Neither of the other ratios is as large.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>A link, found in 95% of spam and 50% of genuine email</text>
      <feedback format="html">
        <text>&lt;p&gt;It is the commonest in spam, but it is common everywhere. Its ratio is only &lt;span&gt;1.9&lt;/span&gt;.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>A vague greeting, found in 60% of spam and 12% of genuine email</text>
      <feedback format="html">
        <text>&lt;p&gt;It has the largest &lt;em&gt;difference&lt;/em&gt; between its two percentages. But evidence is measured by their ratio, which is &lt;span&gt;5&lt;/span&gt;.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>The word &amp;ldquo;prize&amp;rdquo;, found in 8% of spam and 1% of genuine email</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 06</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;A swab is positive for 80% of infected people, and for 10% of those who are not infected. What is the likelihood ratio
of a &lt;strong&gt;negative&lt;/strong&gt; swab, for infected against not infected?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The swab is negative for &lt;span&gt;20%&lt;/span&gt; of the infected and
&lt;span&gt;90%&lt;/span&gt; of the others. The ratio is &lt;span&gt;2/9&lt;/span&gt;.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="100" format="html">
      <text>2/9</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1/8</text>
      <feedback format="html">
        <text>&lt;p&gt;That is the positive result&amp;rsquo;s ratio turned upside down. A negative result has two likelihoods of its own.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>9/2</text>
      <feedback format="html">
        <text>&lt;p&gt;That has the wrong hypothesis on top. A negative swab counts against infection, so its ratio must be below 1.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1/5</text>
      <feedback format="html">
        <text>&lt;p&gt;That is the chance of a negative swab for someone infected. Divide it by the chance for someone who is not.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 07</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;A fibre matches a suspect&amp;rsquo;s coat. An expert says that a match is 1,000 times as probable if the fibre came from that
coat as if it did not. Before the match, your odds that it came from the coat were 1:5,000. What are they now?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The odds become &lt;span&gt;1,000:5,000&lt;/span&gt;, a probability of &lt;span&gt;1/6&lt;/span&gt;.
The evidence is very strong, and the hypothesis is still improbable.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>1,000:1</text>
      <feedback format="html">
        <text>&lt;p&gt;That reads the factor as the posterior odds. The two agree only if you start from even odds.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>1:5,000</text>
      <feedback format="html">
        <text>&lt;p&gt;Those are the prior odds. A long shot is still moved by evidence, by the same factor as anything else.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>5:1</text>
      <feedback format="html">
        <text>&lt;p&gt;The two sides have changed places. The factor multiplies the first number, which gives 1,000 for and 5,000 against.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>1:5</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name>
      <text>odds, question 08</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Two doctors are choosing between the same two diagnoses. One puts the first at 1%, and the other at 50%. They then see a
finding, and agree that its likelihood ratio is 10. What is the same for both of them afterwards?&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Each doctor&amp;rsquo;s odds are multiplied by 10, which is one mark on the log-odds scale, wherever it starts.&lt;/p&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html">
      <text>The probability that they end with</text>
      <feedback format="html">
        <text>&lt;p&gt;They started apart, and they stay apart: &lt;span&gt;about 9%&lt;/span&gt; and &lt;span&gt;about 91%&lt;/span&gt;.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="100" format="html">
      <text>The distance that they move on the log-odds scale</text>
      <feedback format="html">
        <text />
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>The number of percentage points that they gain</text>
      <feedback format="html">
        <text>&lt;p&gt;The one who began at 50% gains far more. The same factor moves a probability less when it is near 0 or 1.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0" format="html">
      <text>The number by which their probability is multiplied</text>
      <feedback format="html">
        <text>&lt;p&gt;It is the odds that are multiplied by 10. A probability of 50% cannot even be doubled without reaching certainty.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>top/Priorwise/Practice/Odds and the strength of evidence/How strong is the evidence?</text>
    </category>
  </question>
  <question type="numerical">
    <name>
      <text>bayes-factor, seed 25741</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;At a weather station, 40% of nights are followed by rain. There is a halo round the moon on 80% of the nights before rain, and on 30% of the other nights.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;Tonight there is a halo. What is its Bayes factor, for rain against no rain?&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;8/3 ≈ 2.67&lt;/strong&gt;.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Suppose that “rain” is true. What is the chance of “halo”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for “rain”: &lt;b&gt;80%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Now suppose that it is false. What is the chance of “halo”?&lt;div class="pw-sums"&gt;&lt;div&gt;Likelihood for its rival: &lt;b&gt;30%&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Divide the likelihood for “rain” by the other one.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor: &lt;b&gt;80% ÷ 30% = 8/3&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>2.6667</text>
      <tolerance>0.0134</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.375</text>
      <tolerance>0.00188</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have divided the wrong way round: 30% ÷ 80% = 3/8 = 0.375. The likelihood for “rain” goes on top.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.5</text>
      <tolerance>0.0025</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have subtracted the likelihoods: 80% − 30% = 1/2 = 0.5. The factor is their ratio: divide.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.64</text>
      <tolerance>0.0032</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior of “rain”: 64% = 16/25 = 0.64. The factor is not a probability. It is one likelihood divided by the other.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>1.7778</text>
      <tolerance>0.009</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have given the posterior odds: 40% × 80% ÷ (60% × 30%) = 16/9 ≈ 1.78. Those have the prior odds in them. The factor is what the prior odds were multiplied by.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
  <question type="category">
    <category>
      <text>top/Priorwise/Practice/Odds and the strength of evidence/Odds times factors</text>
    </category>
  </question>
  <question type="numerical">
    <name>
      <text>two-findings, seed 25741</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Your odds that a stone is a meteorite rather than slag are 1:50. Its dark crust has a Bayes factor of 10 for a meteorite, and its weight has a factor of 4. For either kind of stone, crust and weight are independent.&lt;/p&gt;&lt;p&gt;&lt;strong&gt;After both clues, what is the probability that it is a meteorite?&lt;/strong&gt;&lt;/p&gt;&lt;p&gt;&lt;em&gt;Type a decimal, with no fraction bar, unit or % sign. If you round, keep at least 3 significant figures: anything within 0.5% of the exact value counts.&lt;/em&gt;&lt;/p&gt;</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;The answer is &lt;strong&gt;4/9 ≈ 44.4%&lt;/strong&gt;.&lt;/p&gt;&lt;ol class="pw-solution"&gt;&lt;li&gt;Write down the odds on “meteorite” before the evidence, as for:against.&lt;div class="pw-sums"&gt;&lt;div&gt;Prior odds: &lt;b&gt;1:50&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Find each result’s factor, and multiply the factors together.&lt;div class="pw-sums"&gt;&lt;div&gt;Bayes factor of all the evidence: &lt;b&gt;10 × 4 = 40&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Multiply the prior odds by the factor.&lt;div class="pw-sums"&gt;&lt;div&gt;Posterior odds: &lt;b&gt;1:50 × 40 = 4:5&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;li&gt;Turn the odds into a probability: a:b becomes a/(a + b).&lt;div class="pw-sums"&gt;&lt;div&gt;Probability of “meteorite”: &lt;b&gt;4/5 ÷ (4/5 + 1) = 4/9&lt;/b&gt;&lt;/div&gt;&lt;/div&gt;&lt;/li&gt;&lt;/ol&gt;</text>
    </generalfeedback>
    <defaultgrade>1</defaultgrade>
    <answer fraction="100">
      <text>0.44444</text>
      <tolerance>0.00223</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;Right.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.074074</text>
      <tolerance>0.000371</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have gone back to the first prior for the last result (1:50 × 4 = 2:25): 2 ÷ (2 + 25) = 2/27 ≈ 7.41%. That forgets what came before. Each posterior is the prior for the next result.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.16667</text>
      <tolerance>0.00084</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have stopped after the first result (1:50 × 10 = 1:5): 1 ÷ (1 + 5) = 1/6 ≈ 16.7%. Take that posterior as the new prior, and go round again.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.21875</text>
      <tolerance>0.0011</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have added the factors (10 + 4 = 14, which gives odds of 7:25): 7 ÷ (7 + 25) = 7/32 ≈ 21.9%. Factors multiply: 10 × 4 = 40.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.55556</text>
      <tolerance>0.00279</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have found the chance that “meteorite” is false: 1 − 4 ÷ (4 + 5) = 5/9 ≈ 55.6%. That answers the opposite question. You want P(meteorite | crust, weight).&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.78431</text>
      <tolerance>0.00393</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have multiplied the prior probability by the Bayes factor: 1/51 × 40 = 40/51 ≈ 78.4%. The factor multiplies odds. Start from the prior odds, 1:50.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.8</text>
      <tolerance>0.004</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have read the new odds, 4:5, as a probability: 4 ÷ 5 = 4/5 = 80%. Odds of a:b are the probability a/(a + b), not a/b.&lt;/p&gt;</text>
      </feedback>
    </answer>
    <answer fraction="0">
      <text>0.97561</text>
      <tolerance>0.00488</tolerance>
      <feedback format="html">
        <text>&lt;p&gt;You may have taken the factor, 40, for the new odds: 40 ÷ (40 + 1) = 40/41 ≈ 97.6%. That works only from even odds, and these start at 1:50.&lt;/p&gt;</text>
      </feedback>
    </answer>
  </question>
</quiz>
<!-- Priorwise export 1 9d5d30598dad2d68 -->
